import { type Body, FATES, type Fate, fateOf } from '../body';
import { type Fold, foldSequence } from '../sequence/foldSequence';
import type { Pair, Role } from '../sequence/sequence';
import { type Attack, type AttackState, startOf } from '../steps/attack';

export type Ending = Fold<AttackState>['endings'][number];
export type Fates = Record<Fate, number>;

export const attackOdds = (attack: Attack, owed = 0) => foldSequence(attack, startOf(attack, owed));

export const expected = (endings: readonly Ending[], measure: (end: AttackState) => number | boolean) =>
  endings.reduce((total, { end, chance }) => total + chance * Number(measure(end)), 0);

export const scaled = (endings: readonly Ending[], by: number): Ending[] =>
  endings.map(({ end, chance }) => ({ end, chance: chance * by }));

/** The ending of an attack that never came. */
export const unchanged = ([attacker, target]: Pair<Body>, chance: number): Ending => ({
  end: startOf({
    steps: [],
    parties: [
      { body: attacker, ammo: undefined },
      { body: target, ammo: undefined },
    ],
  }),
  chance,
});

const NO_FATES = Object.fromEntries(FATES.map((fate) => [fate, 0])) as Fates;

export function fatesOf(endings: readonly Ending[], role: Role, before: Body): Fates {
  const fates = { ...NO_FATES };
  for (const { end, chance } of endings) fates[fateOf(before, end.bodies[role])] += chance;
  return fates;
}
