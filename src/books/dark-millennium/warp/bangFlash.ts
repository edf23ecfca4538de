// The daemon gift that bursts as a photon flash flare does.
import { lossOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import {
  combatantOf,
  contextOf,
  currentStats,
  fightersWhere,
  isExposed,
  isStanding,
  isVehicle,
  nameOf,
  occupantOf,
  teamOf,
} from '../../../battle/queries/fighters';
import { suffer } from '../../../battle/systems/resolve';
import { passesTest } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { cellsUnder, covers } from '../../../board/templates';
import { distance } from '../../../board/terrain';
import { attackOdds } from '../../../rules/attack/attackOdds';
import { hitNeed } from '../../../rules/attack/planShot';
import { resistanceTo } from '../../../rules/attack/planTest';
import { sum } from '../../../rules/dice';
import { plainThreshold } from '../../../rules/roll';
import { TARGET } from '../../../rules/sequence/sequence';
import { chanceToMeet } from '../../../rules/tests';
import { afflicting, enemiesInSight } from './hexes';

export const FLASH_RANGE = 12;
export const FLASH = { shape: 'blast', size: 4 } as const;
const NAME = 'Bang-Flash';
/** Blindness passes, so it is worth less than the computer's usual price for a mark. */
const PASSING = 0.5;

function aimOf(table: Table, fighter: FighterId) {
  const { bs } = currentStats(table, fighter);
  return plainThreshold(`BS ${bs}`, Math.min(6, hitNeed(bs)));
}

function flashesOf(table: Table, { fighter, at }: Use) {
  const { world } = table;
  const isLit = (id: FighterId) => covers(world.terrain, FLASH, at, at, world.position[id]);
  return fightersWhere(
    world,
    (id) => id !== fighter && isStanding(world, id) && !isVehicle(world, id) && isLit(id),
  ).map((target) => {
    const rolls = resistanceTo(contextOf(table), combatantOf(world, target), 'flash');
    return {
      target,
      attack: afflicting(table, fighter, target, { mark: 'blinded', cause: NAME, ...rolls, lesser: 'dazzled' }),
    };
  });
}

function harmOf(table: Table, use: Use) {
  const { world } = table;
  const chance = chanceToMeet(aimOf(table, use.fighter), 1);
  return flashesOf(table, use)
    .filter(({ target }) => isExposed(world, target) || teamOf(world, target) === teamOf(world, use.fighter))
    .map((flash) => ({ ...flash, chance }));
}

export const BANG_FLASH: Ability = {
  takes: 'attack',
  aims(table, fighter) {
    const { terrain, position } = table.world;
    return enemiesInSight(table, fighter)
      .filter((enemy) => distance(terrain, position[fighter], position[enemy]) <= FLASH_RANGE)
      .map((enemy) => ({ at: position[enemy] }));
  },
  words({ world }, { at }) {
    const target = occupantOf(world, at) as FighterId;
    return { title: `${NAME} at ${nameOf(world, target)}`, text: 'flings a spark of the warp at', target };
  },
  forecast: (table, use) => ({
    chances: [{ name: 'to hit', test: aimOf(table, use.fighter), dice: 1 }],
    harm: harmOf(table, use),
    cells: cellsUnder(table.world.terrain, FLASH, use.at, use.at),
  }),
  worth(table, use) {
    const { world } = table;
    const gains = harmOf(table, use).map(({ target, attack, chance }) => {
      const loss = chance * lossOf(world, target, TARGET, attackOdds(attack).endings);
      return teamOf(world, target) === teamOf(world, use.fighter) ? -loss : loss;
    });
    return PASSING * sum(gains);
  },
  run(turn, use) {
    const { fighter, at } = use;
    const threshold = aimOf(turn, fighter);
    if (!passesTest(turn, fighter, { purpose: 'test', dice: 1, threshold, cause: NAME, words: 'aims the spark' }))
      return;
    turn.emit({ type: 'befell', fighter, trait: 'bang-flash', text: 'makes it burst in a blinding flash', at });
    for (const { target, attack } of flashesOf(turn, use)) suffer(turn, target, attack, fighter);
  },
};
