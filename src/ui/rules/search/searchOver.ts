import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Mark, Passage, Section } from '../content/section';
import { stem, synonymsIn, wordsOf } from './terms';

const FILLER = new Set(wordsOf('a an and are can do does for how i in is it my of on the to what when why work works'));

/** Each paragraph and each table row is found by itself. */
const entriesOf = (sections: Section[]) =>
  sections.flatMap((section) =>
    section.passages.flatMap((passage) => {
      const { text, list = [], table, cards = [] } = passage;
      const title = `${section.within ?? ''} ${section.title}`;
      const words = [text, ...list, ...(table?.head ?? []), ...cards.map((card) => card.title)].join(' ');
      const rows = table?.rows.map((cells, row) => ({
        row,
        name: cells[0],
        text: `${cells.slice(1).join(' ')} ${table.aliases?.[row] ?? ''}`,
      }));
      return [{ row: undefined, name: '', text: words }, ...(rows ?? [])].map((entry) => ({
        section,
        passage,
        title,
        ...entry,
      }));
    }),
  );

function indexOf(entries: ReturnType<typeof entriesOf>) {
  const index = new MiniSearch({
    fields: ['title', 'name', 'text', 'otherTitle', 'otherText'],
    tokenize: wordsOf,
    processTerm: stem,
    searchOptions: {
      prefix: (term) => term.length > 1,
      weights: { prefix: 0.25, fuzzy: 0.45 },
      boost: { title: 6, otherTitle: 4, name: 2, otherText: 0.5 },
    },
  });
  index.addAll(
    entries.map(({ title, name, text }, id) => ({
      id,
      title,
      name,
      text,
      otherTitle: synonymsIn(title).join(' '),
      otherText: synonymsIn(`${name} ${text}`).join(' '),
    })),
  );
  return index;
}

/** Allows only as many slips as the word needs, so that "cover" never finds "over". */
function forgiving(index: MiniSearch, word: string) {
  const slips = [0, 1, 2].filter((count) => count < word.length / 2 - 0.5);
  return { queries: [word], fuzzy: slips.find((fuzzy) => index.search(word, { fuzzy }).length) };
}

function matches(index: MiniSearch, query: string) {
  const words = wordsOf(query);
  const telling = words.filter((word) => !FILLER.has(word));
  const queries = (telling.length ? telling : words).map((word) => forgiving(index, word));
  const search = (combineWith: SearchOptions['combineWith']) => index.search({ queries, combineWith });
  const withEveryWord = search('AND');
  return withEveryWord.length ? withEveryWord : search('OR');
}

export interface Findings {
  /** Best first, and cut down to what matches. */
  sections: Section[];
  terms: ReadonlySet<string>;
}

export type LookUp = (query: string, only?: Mark) => Findings;

export function searchOver(sections: Section[]): LookUp {
  const entries = entriesOf(sections);
  const index = indexOf(entries);
  return (query, only) => {
    const hits = query.trim() ? matches(index, query) : undefined;
    if (!hits && !only) return { sections, terms: new Set() };
    const found = (hits?.map(({ id }) => entries[id]) ?? entries).filter(
      ({ passage }) => !only || passage.mark === only,
    );
    function excerpt(passage: Passage): Passage[] {
      const rows = found.filter((entry) => entry.passage === passage).map(({ row }) => row);
      if (!rows.length) return [];
      const { table } = passage;
      if (!table || rows.includes(undefined)) return [passage];
      return [{ ...passage, table: { ...table, rows: table.rows.filter((_, row) => rows.includes(row)) } }];
    }
    return {
      sections: [...new Set(found.map(({ section }) => section))].map((section) => ({
        ...section,
        passages: section.passages.flatMap(excerpt),
      })),
      terms: new Set(hits?.flatMap(({ terms }) => terms)),
    };
  };
}
