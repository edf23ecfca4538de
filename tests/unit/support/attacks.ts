// Attacks away from any board. Ann attacks Bob.
import { expect } from 'vitest';
import { planFight } from '../../../src/rules/attack/planFight';
import { planShot } from '../../../src/rules/attack/planShot';
import { openDice, scriptedDice } from '../../../src/rules/dice';
import { rollSequence } from '../../../src/rules/sequence/rollSequence';
import { startOf } from '../../../src/rules/steps/attack';
import { castWith } from './castWith';
import { combatantFrom, contextFrom } from './fighters';
import { rollLine } from './lines';

/** `how` holds Ann's spec, Bob's spec, the situation and the context, all optional. */
export const shot = (weapon, { ann = {}, bob = {}, ...how } = {}) =>
  planShot(contextFrom(how), combatantFrom({ weapons: [weapon], ...ann }), combatantFrom(bob), {
    slot: 0,
    mode: 'single',
    range: 'short',
    cover: 0,
    moved: false,
    ...how,
  });

/** A spec also holds its fighter's footing, such as `charging`. */
export const fight = (ann = {}, bob = {}, context = {}) =>
  planFight(contextFrom(context), [combatantFrom(ann), combatantFrom(bob)], [ann, bob]);

/** Rolls an attack with exactly these dice. */
export function roll(attack, faces: number[]) {
  const dice = openDice(scriptedDice(faces));
  const lines: string[] = [];
  const end = rollSequence(attack, startOf(attack), castWith(dice), (step, thrown, result) => {
    if (!step.silent) lines.push(rollLine(['Ann', 'Bob'][step.by], { ...step, ...result, faces: thrown }));
  });
  expect(dice.state().faces, `dice left unused after\n${lines.join('\n')}\n`).toEqual([]);
  return { lines, end, ann: end.bodies[0], bob: end.bodies[1] };
}

export const linesOf = (attack, faces: number[]) => roll(attack, faces).lines;
