// A page of the docs, as the reference shows it.
import type { Passage, Section } from './section';

const unlinked = (text: string) => text.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1');

/** The reference numbers its lists, so a page's bullets become paragraphs. Its code is no plan of cells. */
function passagesOf({ list = [], table, text, plan: sample, ...rest }: Passage): Passage[] {
  const rows = table?.rows.map((cells) => cells.map(unlinked));
  return [
    { ...rest, sample, text: unlinked(text), ...(table && rows && { table: { ...table, rows } }) },
    ...list.map((item) => ({ text: unlinked(item) })),
  ].filter((passage: Passage) => passage.text || passage.table || passage.sample);
}

export const plainly = (section: Section): Section => ({ ...section, passages: section.passages.flatMap(passagesOf) });
