import { HUMAN } from '../battle/setup';
import type { FighterId, World } from '../battle/world';
import { personalityOf } from '../content/personality';
import type { Judgement } from './judgement';
import type { Weights } from './weights';

/** A judgement bent by the gang's personality. A person's fighter has none, so that a hint is the plain best move. */
export function inCharacter(world: World, id: FighterId, judgement: Judgement): Judgement {
  const personality = personalityOf(world.sides[world.side[id]].personality);
  if (!personality || world.controller[id] === HUMAN) return judgement;
  const weights = { ...judgement.weights };
  for (const [weight, factor] of Object.entries(personality.times)) weights[weight as keyof Weights] *= factor;
  for (const [weight, extra] of Object.entries(personality.plus)) weights[weight as keyof Weights] += extra;
  return { ...judgement, weights };
}
