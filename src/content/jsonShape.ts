// A few megabytes of brackets would fill the stack or the memory, so they are counted before anything is built.
import { InputError, overLimit } from './inputError';

export const MAX_NESTING = 200;
const MAX_LIST = 200_000;
const MAX_BRACKETS = 2_000_000;

export const nestedTooDeeply = (things: string) =>
  new InputError(`the ${things} are nested over the limit of ${MAX_NESTING} deep`);

/** The place of the last character of the string or the comment that starts here. */
function endOfText(text: string, start: number) {
  const isQuoted = text[start] === '"';
  if (!isQuoted && text[start + 1] === '*') return text.indexOf('*/', start + 2) + 1 || text.length;
  if (!isQuoted && text[start + 1] !== '/') return start;
  let at = start + 1;
  for (; at < text.length && text[at] !== '\n' && text[at] !== '\r' && !(isQuoted && text[at] === '"'); at++)
    if (isQuoted && text[at] === '\\') at++;
  return at;
}

export function checkShape(text: string, longestList = MAX_LIST) {
  /** For each bracket that is open. */
  const commas: number[] = [];
  let brackets = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"' || mark === '/') at = endOfText(text, at);
    else if (mark === ']' || mark === '}') commas.pop();
    else if (mark === '[' || mark === '{') {
      if (commas.push(0) > MAX_NESTING) throw nestedTooDeeply('brackets');
      if (++brackets > MAX_BRACKETS) throw overLimit('the file', MAX_BRACKETS, 'pairs of brackets');
    } else if (mark === ',' && commas.length && ++commas[commas.length - 1] >= longestList)
      throw overLimit('a list', longestList, 'entries');
  }
  return { unclosed: commas.length > 0 };
}
