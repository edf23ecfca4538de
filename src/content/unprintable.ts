/** The marks that would reverse the rest of a line, and code points that are no characters, which XML forbids. */
export const STRAY_MARKS = /[\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;

/** Those, and every control character but a tab and a new line. A terminal would obey them. */
export const UNPRINTABLE = new RegExp(String.raw`[^\P{Cc}\t\n]|${STRAY_MARKS.source}`, 'gu');
