// A heavy weapon's stand. Once it is set up, the gunner has a mark for the way that it faces.

import { shotGain } from '../../../ai/scoring/appraisal';
import type { Ability, Use } from '../../../battle/abilities/ability';
import type { BattleEvent } from '../../../battle/events';
import { isEngaged, standingEnemiesOf } from '../../../battle/queries/fighters';
import { armAt, gunsOf } from '../../../battle/queries/guns';
import { shotSituation } from '../../../battle/queries/shots';
import { lineBetween } from '../../../battle/queries/sight';
import { giveMark, shedMark } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import { type FighterId, RUN, type Table, type World } from '../../../battle/world';
import { standableCells } from '../../../board/features';
import { type Cell, distance, NOWHERE, shifted, storeyOf, xOf, yOf } from '../../../board/terrain';
import type { Weapon } from '../../../content/items';
import { slowTo } from '../../../traits/marks';
import type { Trait, Traits } from '../../../traits/trait';
import { onSelf } from '../../aims';

const PLATFORM = 'weapon-platform';
const FACINGS = [
  { way: 'north', dx: 0, dy: -1 },
  { way: 'east', dx: 1, dy: 0 },
  { way: 'south', dx: 0, dy: 1 },
  { way: 'west', dx: -1, dy: 0 },
].map((facing) => ({ ...facing, mark: `platform-${facing.way}` }));
type Facing = (typeof FACINGS)[number];

/** Setting up forgoes one shot to better several, if there is time for them. */
const PAYS = { times: 1.15, roundsLeft: 4, targets: 2 };
const IDLE_WORTH = 0.05;

const isMounted = ({ traits }: Weapon) => traits.includes(PLATFORM);
const faces = (facing: Facing, dx: number, dy: number) =>
  facing.dx * dx + facing.dy * dy >= Math.abs(facing.dy * dx + facing.dx * dy);

function covers({ terrain, position }: World, id: FighterId, facing: Facing, cell: Cell) {
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, cell) - axis(terrain, position[id]));
  return faces(facing, dx, dy);
}

const facingOf = ({ body }: World, id: FighterId) => FACINGS.find(({ mark }) => body[id].marks.includes(mark));
const aheadOf = ({ terrain, position }: World, id: FighterId, { dx, dy }: Facing) =>
  shifted(terrain, position[id], dx, dy);
const chosen = (world: World, { fighter, at }: Use) =>
  FACINGS.find((facing) => aheadOf(world, fighter, facing) === at) as Facing;

const mountedGuns = (world: World, id: FighterId) =>
  gunsOf(world, id).filter(({ slot }) => isMounted(armAt(world, id, slot)));

const targetsIn = (table: Table, id: FighterId, facing: Facing) =>
  standingEnemiesOf(table.world, id).filter(
    (enemy) =>
      covers(table.world, id, facing, table.world.position[enemy]) &&
      !isEngaged(table.world, enemy) &&
      lineBetween(table, id, enemy),
  );

const SET_UP: Ability = {
  takes: 'activation',
  quiet: true,
  aims: ({ world }, id) =>
    facingOf(world, id) || world.carrier[id] !== null || world.fighter[id].nature?.seats
      ? []
      : FACINGS.map((facing) => ({ at: aheadOf(world, id, facing) })).filter(({ at }) => at !== NOWHERE),
  words({ world }, use) {
    const { way } = chosen(world, use);
    return { title: `Set up facing ${way}`, text: `sets up the platform, facing ${way}` };
  },
  forecast(table, use) {
    const { terrain, position } = table.world;
    const facing = chosen(table.world, use);
    const cells = standableCells(terrain).filter(
      (cell) =>
        storeyOf(terrain, cell) === storeyOf(terrain, position[use.fighter]) &&
        covers(table.world, use.fighter, facing, cell),
    );
    return {
      chances: [],
      cells,
      notes: [`Enemies now in sight in the arc: ${targetsIn(table, use.fighter, facing).length}.`],
    };
  },
  worth(table, use) {
    const { world } = table;
    const { fighter } = use;
    const targets = targetsIn(table, fighter, chosen(world, use));
    const isPressed = standingEnemiesOf(world, fighter).some(
      (enemy) => distance(world.terrain, world.position[fighter], world.position[enemy]) <= RUN,
    );
    if (isPressed || targets.length < PAYS.targets || world.terms.roundLimit - world.round < PAYS.roundsLeft) return 0;
    const gains = mountedGuns(world, fighter).flatMap((gun) =>
      targets.map((target) => shotGain(table, fighter, target, shotSituation(table, fighter, target, gun))),
    );
    return PAYS.times * Math.max(0, ...gains);
  },
  run: (turn, use) => giveMark(turn, use.fighter, chosen(turn.world, use).mark),
};

function unseat(turn: Turn, id: FighterId) {
  const facing = facingOf(turn.world, id);
  if (facing) shedMark(turn, id, facing.mark);
}

const PACK_UP: Ability = {
  takes: 'activation',
  quiet: true,
  aims: onSelf,
  words: () => ({ title: 'Pack up the platform', text: 'packs up the platform' }),
  forecast: () => ({ chances: [] }),
  worth(table, { fighter }) {
    const { world } = table;
    const facing = facingOf(world, fighter) as Facing;
    if (!mountedGuns(world, fighter).length) return IDLE_WORTH;
    const seen = FACINGS.some((each) => targetsIn(table, fighter, each).length);
    return targetsIn(table, fighter, facing).length ? 0 : IDLE_WORTH * (seen ? 4 : 1);
  },
  run: (turn, { fighter }) => unseat(turn, fighter),
};

/** A gunner who is thrown or flees from the spot leaves it no longer set up. */
export function topple(turn: Turn, event: BattleEvent) {
  if (event.type === 'moved' || event.type === 'fell' || event.type === 'carried') unseat(turn, event.fighter);
}

const setUp = (facing: Facing): Trait => ({
  name: `Set up, facing ${facing.way}`,
  summary:
    'Its platform gun has +1 to hit, and fires only within 90°. It cannot move until it spends an activation packing up.',
  gained: 'has the gun braced',
  shed: 'is free to move',
  lapses: ['felled'],
  stride: (stride) => slowTo(stride, 0),
  arc: (weapon, dx, dy) => !isMounted(weapon) || faces(facing, dx, dy),
  shoot({ weapon, hit }) {
    if (isMounted(weapon)) hit.push({ label: 'Platform', value: 1 });
  },
  ability: PACK_UP,
});

export const PLATFORMS: Traits = {
  [PLATFORM]: {
    name: 'Platform',
    summary: 'A whole activation sets it up for +1 to hit, within an arc of 90°. The gunner cannot then move.',
    clashes: [PLATFORM],
    ability: SET_UP,
  },
  ...Object.fromEntries(FACINGS.map((facing) => [facing.mark, setUp(facing)])),
};
