import type { Book } from '../book';

const parts = import.meta.glob<Book['traits']>('./*/traits.ts', { eager: true, import: 'TRAITS' });

export const BOOK: Book = {
  traits: Object.assign({}, ...Object.values(parts)),
  files: import.meta.glob('../../../assets/packs/necro-99/**/*.json', { eager: true, import: 'default' }),
};
