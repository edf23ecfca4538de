// `easy` plans as `normal` does, with two things overlooked in each activation. Each move therefore has a reason.
import seedrandom from 'seedrandom';
import { standingEnemiesOf } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import { distance } from '../board/terrain';
import { best } from './best';
import { type Judgement, SOUND } from './judgement';
import { WEIGHTS, type Weights } from './weights';

type Blunder = Partial<Weights> & Partial<Pick<Judgement, 'priorityOf'>>;

/** Cares for one enemy, and hardly notices the rest. */
function fixedOn(world: World, id: FighterId, appeal: (enemy: FighterId) => number) {
  const chosen = best(standingEnemiesOf(world, id).map((enemy) => ({ enemy, score: appeal(enemy) })))?.enemy;
  return (enemy: FighterId) => (enemy === chosen ? 1 : 0.05);
}

const BLUNDERS: Record<string, (world: World, id: FighterId) => Blunder> = {
  forgetsTheReturnFire: () => ({ caution: 0 }),
  chargesAheadAlone: () => ({ caution: 0, approach: 0.12 }),
  ducksAFairFight: () => ({ worstThreat: 2, priorityOf: () => 0.5 }),
  overlooksItsShot: () => ({ approach: 0.02, priorityOf: () => 0.05 }),
  makesDoWithItsPlace: () => ({ effort: 0.15 }),
  shrinksFromAMelee: () => ({ relish: -1, losingFight: 0.3 }),
  goesForTheToughest: (world, id) => ({
    priorityOf: fixedOn(world, id, (enemy) => world.body[enemy].wounds * world.fighter[enemy].stats.t),
  }),
  seesOnlyTheNearest: (world, id) => ({
    everyThreat: 0,
    priorityOf: fixedOn(world, id, (enemy) => -distance(world.terrain, world.position[id], world.position[enemy])),
  }),
};

/** The blunders come from the order of play, so they last the whole activation and owe nothing to the dice. */
export function blunderingJudgement(world: World, id: FighterId): Judgement {
  const blunders = Object.values(BLUNDERS);
  const draw = seedrandom.alea(JSON.stringify([world.round, id, world.order]));
  const blunder = () => blunders.splice(Math.floor(draw() * blunders.length), 1)[0](world, id);
  const { priorityOf = SOUND.priorityOf, ...weights } = { ...blunder(), ...blunder() };
  return { ...SOUND, weights: { ...WEIGHTS, ...weights }, priorityOf };
}
