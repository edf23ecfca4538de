import { roleOf } from '../battle/scenario/goals';
import { HUMAN } from '../battle/setup';
import type { FighterId, World } from '../battle/world';
import { personalityOf } from '../content/personality';
import { isPrecious } from './ground/errands';
import type { Judgement } from './judgement';
import type { Weights } from './weights';

/** Creatures know no caution, and want only to close. */
const FERAL = { caution: 0.15, approach: 0.04, relish: 0.5, losingFight: -10 };
/** How much more it matters to stop whoever has the loot, or is the prisoner. */
const FUGITIVE = 2.5;
/** Those who win by waiting are in no hurry to go and look for the enemy. */
const PATIENCE = 0.25;

/** A judgement bent by what its side is there for. */
function inRole(world: World, id: FighterId, judgement: Judgement): Judgement {
  const { wild, team } = world.sides[world.side[id]];
  const { weights, priorityOf } = judgement;
  if (wild) return { ...judgement, weights: { ...weights, ...FERAL } };
  if (!world.scenario) return judgement;
  return {
    ...judgement,
    weights: roleOf(world, team)?.outlasts ? { ...weights, approach: PATIENCE * weights.approach } : weights,
    priorityOf: (other) => priorityOf(other) * (isPrecious(world, other) ? FUGITIVE : 1),
  };
}

/** And by the gang's personality. A person's fighter has none, so that a hint is the plain best move. */
export function inCharacter(world: World, id: FighterId, plain: Judgement): Judgement {
  const judgement = inRole(world, id, plain);
  const personality = personalityOf(world.sides[world.side[id]].personality);
  if (!personality || world.controller[id] === HUMAN) return judgement;
  const weights = { ...judgement.weights };
  for (const [weight, factor] of Object.entries(personality.times)) weights[weight as keyof Weights] *= factor;
  for (const [weight, extra] of Object.entries(personality.plus)) weights[weight as keyof Weights] += extra;
  return { ...judgement, weights };
}
