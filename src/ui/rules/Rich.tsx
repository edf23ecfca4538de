import { createContext, h } from 'preact';
import { useContext } from 'preact/hooks';
import { isAmong, WORD } from './search/terms';

/** The search terms to highlight. */
export const TermsContext = createContext<ReadonlySet<string>>(new Set());

const STYLED = /(\*\*.+?\*\*|_.+?_|`.+?`)/;
const TAGS: Record<string, string> = { '*': 'strong', _: 'em', '`': 'code' };
const AROUND_WORDS = new RegExp(`(${WORD.source})`, 'u');

/** Text with Markdown's bold, italics and code. */
export function Rich({ text }: { text: string }) {
  const terms = useContext(TermsContext);
  const highlighted = (plain: string) =>
    terms.size
      ? plain
          .split(AROUND_WORDS)
          .map((piece, place) => (place % 2 && isAmong(piece, terms) ? h('mark', {}, piece) : piece))
      : plain;
  return text
    .split(STYLED)
    .map((piece, place) =>
      place % 2 ? h(TAGS[piece[0]], {}, highlighted(piece.replace(/^[*_`]+|[*_`]+$/g, ''))) : highlighted(piece),
    );
}
