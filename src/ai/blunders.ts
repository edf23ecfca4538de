// `easy` plans as `normal` does, with one thing overlooked in each activation. Each move therefore has a reason.
import seedrandom from 'seedrandom';
import { standingEnemiesOf } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import { distance } from '../board/terrain';
import { type Judgement, SOUND } from './judgement';
import { WEIGHTS, type Weights } from './weights';

const weighing = (change: Partial<Weights>): Judgement => ({ ...SOUND, weights: { ...WEIGHTS, ...change } });

const BLUNDERS: Record<string, (world: World, id: FighterId) => Judgement> = {
  forgetsTheReturnFire: () => weighing({ worstThreat: 0, everyThreat: 0 }),
  chargesAheadAlone: () => weighing({ worstThreat: 0, everyThreat: 0, approach: 0.12 }),
  ducksAFairFight: () => ({ ...weighing({ worstThreat: 2 }), priorityOf: () => 0.5 }),
  overlooksItsShot: () => ({ ...weighing({ approach: 0.02 }), priorityOf: () => 0.05 }),
  makesDoWithItsPlace: () => weighing({ effort: 0.15 }),
  seesOnlyTheNearest(world, id) {
    const gap = (enemy: FighterId) => distance(world.terrain, world.position[id], world.position[enemy]);
    const [nearest] = standingEnemiesOf(world, id).sort((a, b) => gap(a) - gap(b));
    return { ...weighing({ everyThreat: 0 }), priorityOf: (enemy) => (enemy === nearest ? 1 : 0.1) };
  },
};

/** The blunder comes from the order of play, so it lasts the whole activation and owes nothing to the dice. */
export function blunderingJudgement(world: World, id: FighterId) {
  const blunders = Object.values(BLUNDERS);
  const draw = seedrandom.alea(JSON.stringify([world.round, id, world.order]))();
  return blunders[Math.floor(draw * blunders.length)](world, id);
}
