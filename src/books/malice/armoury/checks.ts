import type { TestDraft } from '../../../rules/attack/drafts';
import type { AttackContext, Combatant } from '../../../rules/attack/hooks';
import { planTest } from '../../../rules/attack/planTest';

/** Where the book offers a choice of characteristic, a fighter takes its best. */
export const betterTest = (
  context: AttackContext,
  fighter: Combatant,
  stats: readonly TestDraft['stat'][],
  against: string,
) => stats.map((stat) => planTest(context, fighter, stat, against)).sort((a, b) => b.need - a.need)[0];
