// What is asked of every reader, and of every text that is shown.
import { ok } from 'node:assert';
import { InputError, LONGEST_COMPLAINT } from '../../src/content/inputError';

const GARBLE = /.{0,80}(undefined|NaN|\[object |native code).{0,40}/;
/** The words of a library or of the engine, which tell a player nothing. */
const JARGON = /Invalid (input|string|key)|Cannot read|is not a function/;

export function legible(shown) {
  const [garbled] = GARBLE.exec(typeof shown === 'string' ? shown : JSON.stringify(shown)) ?? [];
  ok(!garbled, `garbled: ${garbled}`);
}

export function plainComplaint(words) {
  legible(words);
  ok(words.trim() && words.length <= LONGEST_COMPLAINT && !JARGON.test(words), `unclear: ${words.slice(0, 200)}`);
}

/** What `read` gives, or undefined if it refuses in plain words. Any other error is a fault. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    plainComplaint(error.message);
  }
}

/** A case for a reader: once it has accepted an input, nothing that `use` does with it may fail. */
export async function readAndUse(read, use) {
  const value = await unlessRefused(read);
  if (value === undefined) return ['refused'];
  await use(value);
  return ['accepted'];
}

export const once = (make) => {
  let made;
  return () => (made ??= make());
};

export const asSaved = (value) => JSON.parse(JSON.stringify(value));
