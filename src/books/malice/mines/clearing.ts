// Finding the enemy's mines, and being rid of them.

import { harmTo, landedGain } from '../../../ai/options/bursts';
import type { Ability, Forecast, Use } from '../../../battle/abilities/ability';
import { type Burst, catchOf, victimsOf } from '../../../battle/queries/bursts';
import { fightersWhere, teamOf, testFor } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { sightOf } from '../../../battle/queries/sight';
import { burstOf } from '../../../battle/queries/traps';
import { setOff, uncover } from '../../../battle/systems/traps';
import { makeRoll, passesTest, type Turn } from '../../../battle/turn';
import type { FighterId, Table, Trap, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { standableCells } from '../../../board/features';
import { type Cell, distance, type Terrain } from '../../../board/terrain';
import { counted } from '../../../content/words';
import type { Modifier } from '../../../rules/roll';
import { chanceToMeet, meets } from '../../../rules/tests';
import { DEMOLITIONS } from './laying';
import { blastCellsOf } from './triggers';

export const [SEARCH_CELLS, DECOY_CELLS] = [4, 6];
const MISHANDLED = 6;
/** What the computer takes a cleared mine to be worth, as a share of its harm, and a search when one may be near. */
const [RIDDANCE, SEARCHING] = [0.2, 0.01];

const handling = (table: Table, id: FighterId, modifiers: Modifier[] = []) =>
  testFor(table, id, 'i', 'explosives', modifiers);

const isEnemy = (world: World, id: FighterId, other: FighterId) => teamOf(world, id) !== teamOf(world, other);
const knownTraps = (world: World, id: FighterId) =>
  world.traps.filter(({ fighter, hidden }) => !hidden && isEnemy(world, id, fighter));
const trapAt = (world: World, { fighter, at }: Use) => knownTraps(world, fighter).find((trap) => trap.at === at);
const chargeAt = (world: World, { fighter, at }: Use) =>
  world.charges.find((charge) => charge.at === at && isEnemy(world, fighter, charge.fighter));

const explosiveAt = (world: World, use: Use) => (trapAt(world, use) ?? chargeAt(world, use)) as Burst;

export function blastForecast(table: Table, trap: Trap, chance: number): Pick<Forecast, 'harm' | 'cells'> {
  const burst = burstOf(trap);
  return {
    cells: blastCellsOf(table.world, trap),
    harm: victimsOf(table.world, burst).map((target, place) => {
      const { attack } = catchOf(table, burst, target, { nearest: trap.towards !== undefined && !place });
      return { target, chance, attack };
    }),
  };
}

export function noticesMine(turn: Turn, id: FighterId, { underfoot }: Trap, running: boolean) {
  const threshold = handling(turn, id, [
    ...(running ? [{ label: 'Running', value: -1 }] : []),
    ...(underfoot ? [{ label: 'Pressure trigger', value: -1 }] : []),
  ]);
  const roll = { purpose: 'test', dice: 1, threshold, cause: 'Noticing a mine', words: 'looks underfoot' } as const;
  const noticed = passesTest(turn, id, roll);
  if (noticed) turn.emit({ type: 'befell', fighter: id, trait: 'mine-search', text: 'spots a mine, and stops dead' });
  return noticed;
}

/** The mines that a fighter is known to have laid, whether or not they are still there. */
const countLaid = (world: World, id: FighterId) =>
  world.arms[id].used.filter((slot) => armAt(world, id, slot).tags.includes('concealable')).length;

const layersAgainst = (world: World, id: FighterId) =>
  fightersWhere(world, (other) => isEnemy(world, id, other) && countLaid(world, other) > 0);

const searchOf = (table: Table, id: FighterId) => handling(table, id, [{ label: 'Taking care', value: 1 }]);

const isSearched = (terrain: Terrain, from: Cell, cell: Cell) => distance(terrain, from, cell) <= SEARCH_CELLS;

export const SEARCH: Ability = {
  takes: 'attack',
  quiet: true,
  aims: ({ world }, id) => (layersAgainst(world, id).length ? [{ at: world.position[id] }] : []),
  words: () => ({ title: 'Search for mines', text: 'searches the ground' }),
  forecast(table, { fighter, at }) {
    const { terrain } = table.world;
    return {
      chances: [{ name: 'to find any', test: searchOf(table, fighter), dice: 1 }],
      cells: standableCells(terrain).filter((cell) => isSearched(terrain, at, cell)),
    };
  },
  worth({ world }, { fighter, at }) {
    const isNear = (id: FighterId) => distance(world.terrain, at, world.position[id]) <= 2 * SEARCH_CELLS;
    const hasMore = (id: FighterId) =>
      countLaid(world, id) > knownTraps(world, fighter).filter((trap) => trap.fighter === id).length;
    return layersAgainst(world, fighter).some((id) => isNear(id) && hasMore(id)) ? SEARCHING : 0;
  },
  run(turn, { fighter, at }) {
    const { world } = turn;
    const threshold = searchOf(turn, fighter);
    if (!passesTest(turn, fighter, { purpose: 'test', dice: 1, threshold, cause: 'Search' })) return;
    const found = world.traps.filter(
      (trap) => trap.hidden && isEnemy(world, fighter, trap.fighter) && isSearched(world.terrain, at, trap.at),
    );
    const text = found.length ? `finds ${counted(found.length, 'mine')}` : 'finds that the ground is clear';
    turn.emit({ type: 'befell', fighter, trait: 'mine-search', text });
    for (const trap of found) uncover(turn, trap);
  },
};

/** A bomb is defused against the skill of whoever set it, and a mine is not. */
function defusalOf(table: Table, use: Use) {
  const { world } = table;
  const { fighter, slot } = explosiveAt(world, use);
  const opposed = armAt(world, fighter, slot).fuse && world.fighter[fighter].traits.includes(DEMOLITIONS);
  return handling(table, use.fighter, opposed ? [{ label: 'Set by an expert', value: -1 }] : []);
}

export const DEFUSE: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims: ({ world }, id) =>
    [...knownTraps(world, id), ...world.charges.filter(({ fighter }) => isEnemy(world, id, fighter))].map(({ at }) => ({
      at,
    })),
  words: ({ world }, { at }) => ({
    title: `Defuse at ${cellName(world.terrain, at)}`,
    text: `works at the explosive at ${cellName(world.terrain, at)}`,
  }),
  forecast(table, use) {
    const trap = trapAt(table.world, use);
    return {
      chances: [
        { name: 'to defuse', test: defusalOf(table, use), dice: 1 },
        ...(trap ? [{ name: 'to set it off', value: 1 / 6 }] : []),
      ],
      ...(trap && blastForecast(table, trap, 1 / 6)),
    };
  },
  worth(table, use) {
    const trap = trapAt(table.world, use);
    const { fighter, slot } = explosiveAt(table.world, use);
    const harm = harmTo(table, fighter, slot, use.fighter);
    return harm * (2 * RIDDANCE * chanceToMeet(defusalOf(table, use), 1) - (trap ? 1 / 6 : 0));
  },
  run(turn, use) {
    const { world, emit } = turn;
    const [trap, charge, threshold] = [trapAt(world, use), chargeAt(world, use), defusalOf(turn, use)];
    const roll = { purpose: 'test', dice: 1, threshold, cause: 'Defusing' } as const;
    const { verdict, slips } = makeRoll(turn, use.fighter, roll, (faces) => ({
      verdict: meets(threshold, faces) ? 'pass' : 'fail',
      slips: faces[0] === MISHANDLED,
    }));
    if (verdict === 'fail') return trap && slips ? setOff(turn, trap) : undefined;
    if (trap) emit({ type: 'trapGone', fighter: trap.fighter, at: trap.at });
    else if (charge) emit({ type: 'chargeSpent', charge: world.charges.indexOf(charge) });
    emit({ type: 'befell', fighter: use.fighter, trait: 'defusing', text: 'makes it safe' });
  },
};

export const DECOY: Ability = {
  takes: 'attack',
  aims: ({ world }, id) => knownTraps(world, id).flatMap(({ at, cells }) => (cells.length ? { at } : [])),
  check(table, { fighter, at }) {
    const { terrain, position } = table.world;
    if (distance(terrain, position[fighter], at) > DECOY_CELLS)
      return `A decoy is thrown ${DECOY_CELLS} cells at most.`;
    if (!sightOf(table, fighter)(position[fighter], at)) return 'That mine is out of sight.';
  },
  words: ({ world }, { at }) => ({
    title: `Trip the mine at ${cellName(world.terrain, at)}`,
    text: `throws a decoy at ${cellName(world.terrain, at)}`,
  }),
  forecast(table, use) {
    const test = handling(table, use.fighter);
    return {
      chances: [{ name: 'to trip it', test, dice: 1 }],
      ...blastForecast(table, trapAt(table.world, use) as Trap, chanceToMeet(test, 1)),
    };
  },
  worth(table, use) {
    const trap = trapAt(table.world, use) as Trap;
    const gain = RIDDANCE * harmTo(table, trap.fighter, trap.slot, use.fighter) - landedGain(table, burstOf(trap));
    return gain * chanceToMeet(handling(table, use.fighter), 1);
  },
  run(turn, use) {
    const threshold = handling(turn, use.fighter);
    if (passesTest(turn, use.fighter, { purpose: 'test', dice: 1, threshold, cause: 'Decoy' }))
      setOff(turn, trapAt(turn.world, use) as Trap);
  },
};
