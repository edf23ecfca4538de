import { expose } from 'comlink';
import { reviewOf } from '../../coach/review';
import type { BattleRecord } from '../../replay/record';
import { RULESET } from '../../ruleset/ruleset';

const review = (record: BattleRecord, team: number) => reviewOf(RULESET, record, team);
export type Reviewer = typeof review;

expose(review);
