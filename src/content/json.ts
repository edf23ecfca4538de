import { type ParseError, parse as parseLeniently, printParseErrorCode } from 'jsonc-parser';
import { InputError } from './inputError';

export const MAX_FILE_MEGABYTES = 5;

export function checkFileSize(bytes: number, megabytes = MAX_FILE_MEGABYTES) {
  if (bytes > megabytes * 1e6) throw new InputError(`the file is over the limit of ${megabytes} MB`);
}

/** Blanks the code fences that text pasted from a forum comes in, and keeps the line numbers. */
export const withoutFences = (text: string) => text.replace(/^[ \t]*```\w*[ \t]*$/gm, '');

/** Reads JSON as people type it, comments and trailing commas included. */
export function parseJson(typed: string, firstLine = 1): unknown {
  const text = withoutFences(typed);
  if (!text.trim()) throw new InputError('the file is empty');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parseLeniently(text, errors, { allowTrailingComma: true });
  } catch {
    // It reports faults through `errors`, and throws only when the stack runs out.
    throw new InputError('the brackets are nested thousands deep');
  }
  if (!errors.length) return value;
  const lines = text.slice(0, errors[0].offset).split(/\r\n|\r|\n/);
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const unclosed = errors.some(({ error }) => printParseErrorCode(error).startsWith('Close'));
  const cutShort = unclosed && errors[0].offset + errors[0].length >= text.trimEnd().length;
  throw new InputError(
    `line ${firstLine + lines.length - 1}, column ${lines[lines.length - 1].length + 1}: not valid JSON (${cutShort ? 'the file is cut short' : cause})`,
  );
}
