// Punctuation that is meant as text, and not as markup or layout. While a post is read, each such mark is swapped for
// one of Unicode's 32 noncharacters, which no pattern matches.

/** The word joiner is invisible, and no forum takes `[` and a joiner for the start of a tag. */
export const JOINER = '\u2060';

const MARKS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const FIRST_STAND_IN = 0xfdd0;

export const shielded = (text: string) =>
  text.replace(/\\([!-/:-@[-`{-~])(?!\u2060)|([!-/:-@[-`{-~])\u2060/g, (_, escaped, joined) =>
    String.fromCharCode(FIRST_STAND_IN + MARKS.indexOf(escaped ?? joined)),
  );

export const hasShield = (text: string) => /[\ufdd0-\ufdef\u2060]/.test(text);

export const unshielded = (text: string) =>
  text.replace(/[\ufdd0-\ufdef]/g, (standIn) => MARKS[standIn.charCodeAt(0) - FIRST_STAND_IN]).replaceAll(JOINER, '');
