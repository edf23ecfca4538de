import { type Body, FATES, type Fate, fateOf } from '../body';
import { type Fold, foldSequence } from '../sequence/foldSequence';
import type { Role } from '../sequence/sequence';
import { type Attack, type AttackState, startOf } from '../steps/attack';

export type Ending = Fold<AttackState>['endings'][number];
export type Fates = Record<Fate, number>;

export const attackOdds = (attack: Attack) => foldSequence(attack, startOf(attack));

export const expected = (endings: readonly Ending[], measure: (end: AttackState) => number | boolean) =>
  endings.reduce((total, { end, chance }) => total + chance * Number(measure(end)), 0);

export function fatesOf(endings: readonly Ending[], role: Role, before: Body): Fates {
  const fates = Object.fromEntries(FATES.map((fate) => [fate, 0])) as Fates;
  for (const { end, chance } of endings) fates[fateOf(before, end.bodies[role])] += chance;
  return fates;
}
