import { STAT_NAMES } from '../../content/words';
import { certain, type Modifier, type Threshold } from '../roll';
import { characteristicTest, leadershipTest } from '../tests';
import type { TestDraft } from './drafts';
import { type AttackContext, type Combatant, hooksOf, statsOf } from './hooks';

export function draftTest(
  context: AttackContext,
  fighter: Combatant,
  stat: TestDraft['stat'],
  against: string,
  modifiers: readonly Modifier[] = [],
) {
  const draft: TestDraft = { against, stat, modifiers: [...modifiers] };
  for (const hooks of hooksOf(context, fighter, [], 'test')) hooks.test?.(draft, fighter);
  return draft;
}

export function thresholdOf(
  { stat, basis, modifiers, reroll, waiver }: TestDraft,
  value: number,
  label = STAT_NAMES[stat],
): Threshold {
  if (waiver) return certain(waiver.cause);
  const test = (stat === 'ld' ? leadershipTest : characteristicTest)(
    basis?.label ?? label,
    basis?.value ?? value,
    modifiers,
  );
  return reroll ? { ...test, reroll } : test;
}

export const planTest = (...asked: Parameters<typeof draftTest>) =>
  thresholdOf(draftTest(...asked), statsOf(asked[0], asked[1])[asked[2]]);

/** The rolls that may spare a fighter an affliction. */
export function resistanceTo(context: AttackContext, fighter: Combatant, against: string, stat?: 'ld' | 'none') {
  const draft = draftTest(context, fighter, stat === 'ld' ? stat : 'i', against);
  const { ward, waiver } = draft;
  return {
    test: stat === 'none' && !waiver ? undefined : thresholdOf(draft, statsOf(context, fighter)[draft.stat]),
    ...(stat === 'ld' && !waiver && { dice: 2 }),
    ...(ward && !waiver && { ward }),
  };
}

/** For leaving a melee, or the battle. */
export const breakAwayTest = (context: AttackContext, fighter: Combatant, against: 'disengage' | 'withdraw') =>
  planTest(context, fighter, 'i', against, [{ label: 'Breaking away', value: -1 }]);
