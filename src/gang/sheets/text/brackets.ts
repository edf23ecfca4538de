const BRACKETED = /\((?:[^()]|\([^()]{0,200}\)){0,400}\)|\[[^[\]]{0,400}\]|\{[^{}]{0,400}\}|["“][^"“”]{1,60}["”]/g;

/** The same length of text, with whatever is in brackets or quotation marks blanked out. */
export const masked = (text: string) => text.replace(BRACKETED, (inside) => '\0'.repeat(inside.length));

export const bracketsIn = (text: string) => [...text.matchAll(BRACKETED)].map(([inside]) => inside.slice(1, -1).trim());

export const withoutBrackets = (text: string) => text.replace(BRACKETED, ' ').replace(/ +/g, ' ').trim();

/** Splits at a global pattern, but never inside brackets. */
export function splitOutside(text: string, divider: RegExp) {
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: found } of masked(text).matchAll(divider)) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** Takes the given characters off both ends. */
export function trimmed(text: string, characters: string) {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text[start])) start++;
  while (end > start && characters.includes(text[end - 1])) end--;
  return text.slice(start, end);
}
