// The five further characteristics.
import type { Sheet } from '../../../content/gang';
import type { Modifier, Threshold } from '../../../rules/roll';
import { leadershipTest } from '../../../rules/tests';

export const SCORE_NAMES = {
  dex: 'Dexterity',
  int: 'Intelligence',
  wp: 'Will Power',
  cl: 'Cool',
  fel: 'Fellowship',
} as const;
export type Score = keyof typeof SCORE_NAMES;

export const AVERAGE_SCORE = 7;

type Scored = Pick<Sheet, 'scores'>;

export const scoreOf = ({ scores }: Scored, score: Score) => scores?.[score] ?? AVERAGE_SCORE;

/** How far above the average it is. */
export const edgeOf = (scored: Scored, score: Score): Modifier => ({
  label: SCORE_NAMES[score],
  value: scoreOf(scored, score) - AVERAGE_SCORE,
});

/** Passed on 2D6 of the score or less. */
export const scoreTest = (scored: Scored, score: Score, modifiers: Modifier[] = []): Threshold =>
  leadershipTest(SCORE_NAMES[score], scoreOf(scored, score), modifiers);
