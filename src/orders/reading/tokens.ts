// Cuts an order into words and names. The longest phrase wins, and a word with several meanings keeps them all, since a
// fighter may be called Hatchet or Dash.
import type { FighterId } from '../../battle/world';
import { type Glossary, keyOf } from './Glossary';
import { VOCABULARY, type Word } from './vocabulary';

const LONGEST_PHRASE = 5;
const STOREY = String.raw`\s*(?:\^|▲|\(?\s*(?:on )?(?:storey|story|level|floor)\s*)(\d)\)?`;
const CELL = new RegExp(String.raw`^([a-z]{1,2})-?(\d{1,3})(?:${STOREY})?$`, 'i');
const PIECE = new RegExp(
  String.raw`[a-z]{1,2}-?\d{1,3}(?:${STOREY})?(?![\p{L}\d])|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*|:|\s[-–—=]+\s|[–—]|[,;.!?&+/>→|]`,
  'giu',
);

export interface Token {
  text: string;
  key: string;
  start: number;
  end: number;
  /** A colon or a dash, and any other punctuation. */
  mark?: 'colon' | 'stop';
  word?: Word;
  /** The trait whose ability the word is a verb for. */
  ability?: string;
  fighters?: readonly FighterId[];
  /** The name was misspelt. */
  corrected?: boolean;
  gang?: readonly FighterId[];
  slots?: readonly number[];
  /** As `cellNamed` takes it. */
  cell?: string;
}

/** `bearer` is whose weapons may be named. */
export function tokensOf(glossary: Glossary, text: string, bearer?: FighterId): Token[] {
  const pieces = Array.from(text.matchAll(PIECE), ({ 0: piece, index }) => {
    return { text: piece, key: keyOf(piece), start: index, end: index + piece.length };
  });
  const arsenal = bearer === undefined ? undefined : glossary.arsenalOf(bearer);
  const abilities = bearer === undefined ? undefined : glossary.abilitiesOf(bearer);
  const meaningsOf = (key: string) => ({
    word: VOCABULARY.get(key),
    fighters: glossary.fighters.get(key),
    gang: glossary.gangs.get(key),
    slots: arsenal?.get(key),
    ...abilities?.get(key),
  });

  function tokenAt(place: number): [Token, length: number] {
    const first = pieces[place];
    if (!first.key) return [{ ...first, mark: /[-:–—=]/.test(first.text) ? 'colon' : 'stop' }, 1];
    for (let length = Math.min(LONGEST_PHRASE, pieces.length - place); length; length--) {
      const phrase = pieces.slice(place, place + length);
      const key = phrase.map((piece) => piece.key).join('');
      const { end } = phrase[length - 1];
      const meanings = meaningsOf(key);
      // Only a name, such as "Mr. Grin", runs over a full stop.
      const whole = phrase.every(
        (piece, at) => piece.key || (meanings.fighters && piece.text === '.' && at < length - 1),
      );
      if (whole && Object.values(meanings).some(Boolean))
        return [{ ...first, text: text.slice(first.start, end), key, end, ...meanings }, length];
    }
    const [, column, row, storey] = CELL.exec(first.text) ?? [];
    if (column) return [{ ...first, cell: `${column.toUpperCase()}${row}${storey ? `^${storey}` : ''}` }, 1];
    const key = glossary.correct(first.key);
    return [key ? { ...first, key, fighters: glossary.fighters.get(key), corrected: true } : first, 1];
  }

  const tokens: Token[] = [];
  for (let place = 0; place < pieces.length; ) {
    const [token, length] = tokenAt(place);
    tokens.push(token);
    place += length;
  }
  return tokens;
}

export const linkOf = (token: Token | undefined) => (token?.word?.kind === 'link' ? token.word.link : undefined);
export const verbOf = (token: Token | undefined) => (token?.word?.kind === 'verb' ? token.word.verb : undefined);
export const thingOf = (token: Token | undefined) => (token?.word?.kind === 'thing' ? token.word.thing : undefined);
export const quoted = (tokens: readonly Token[]) => `“${tokens.map(({ text }) => text).join(' ')}”`;
export const isStrange = ({ word, fighters, slots, cell, gang }: Token) => !(word || fighters || slots || cell || gang);
/** Somewhere to go, or somebody to go for. */
export const isAim = ({ cell, fighters, corrected, word }: Token) =>
  Boolean(cell || (fighters && !corrected) || word?.kind === 'pick' || word?.kind === 'thing');
