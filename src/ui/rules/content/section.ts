import type { IconName } from '../../common/Icon';
import type { Table } from '../tables/table';

export type Mark = 'Ruling' | 'House rule';

/** A paragraph, and what it introduces. Any text may hold Markdown's `**bold**`, `_italics_` and code. */
export interface Passage {
  text: string;
  mark?: Mark;
  table?: Table & { name?: string };
  list?: string[];
  /** A plan of sight or cover, with a character for each cell. */
  plan?: string;
  /** Text that is shown as it is typed. */
  sample?: string;
  cards?: { icon: IconName; title: string; text: string }[];
}

export interface Section {
  title: string;
  /** The title of the section that this is part of. */
  within?: string;
  /** The id of the optional book that it is from. */
  book?: string;
  passages: Passage[];
}

/** As it appears in the address. */
export const idOf = (title: string) => title.toLowerCase().replaceAll(/\W+/g, '-');

export const tabled = (title: string, text: string, table: Table): Section => ({ title, passages: [{ text, table }] });
