import { expose } from 'comlink';
import type { BattleRecord } from '../../replay/record';
import { loadBooks } from '../../ruleset/books/library';
import { finished } from './finishing';

const referee = {
  async finished(record: BattleRecord) {
    await loadBooks(record.setup.terms.books);
    return finished(record);
  },
};
export type Referee = typeof referee;

expose(referee);
