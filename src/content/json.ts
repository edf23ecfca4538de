import { parse as parseLeniently, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './inputError';
import { checkShape } from './jsonShape';

export const MAX_FILE_MEGABYTES = 5;
const LENIENCE = { allowTrailingComma: true };

export function checkFileSize(bytes: number, megabytes = MAX_FILE_MEGABYTES) {
  if (bytes > megabytes * 1e6) throw new InputError(`the file is over the limit of ${megabytes} MB`);
}

/** Blanks the code fences that text pasted from a forum comes in, and keeps the line numbers. */
export const withoutFences = (text: string) => text.replace(/^[ \t]*```\w*[ \t]*$/gm, '');

/** Reads JSON as people type it, comments and trailing commas included. */
export function parseJson(typed: string, firstLine = 1, longestList?: number): unknown {
  const text = withoutFences(typed);
  if (!text.trim()) throw new InputError('the file is empty');
  const { unclosed } = checkShape(text, longestList);
  try {
    // The game's own files are strict and may be large, and this is several times as fast.
    return JSON.parse(text);
  } catch {
    const onError = (error: number, offset: number, length: number, line: number, column: number) => {
      const cause = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const symbol = cause === 'invalid symbol' ? ` ${text.slice(offset, offset + Math.min(length, 30))}` : '';
      const cutShort = unclosed && offset + length >= text.trimEnd().length;
      throw new InputError(
        `line ${firstLine + line}, column ${column + 1}: not valid JSON (${cutShort ? 'the file is cut short' : cause + symbol})`,
      );
    };
    visit(text, { onError }, LENIENCE);
    return parseLeniently(text, [], LENIENCE);
  }
}
