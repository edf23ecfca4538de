import { expose } from 'comlink';
import { reviewOf } from '../../coach/review';
import type { BattleRecord } from '../../replay/record';
import { withBooksLoaded } from '../../ruleset/books/library';
import { RULESET } from '../../ruleset/ruleset';

const review = async (record: BattleRecord, team: number) => reviewOf(RULESET, await withBooksLoaded(record), team);
export type Reviewer = typeof review;

expose(review);
