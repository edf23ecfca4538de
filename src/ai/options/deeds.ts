// What each deed is worth, in the same units as an attack.
import { deedOf, deedsOpenTo, whyNotAble } from '../../battle/commands/deeds';
import type { DeedId } from '../../battle/events';
import { bordersBase } from '../../battle/hazards/breaking';
import { enemiesOf, hasSetting, occupantOf, standingEnemiesOf, teamOf } from '../../battle/queries/fighters';
import { lineBetween } from '../../battle/queries/sight';
import { crewOf, gunnersOf } from '../../battle/riding/queries';
import { hasMountedGun } from '../../battle/riding/seating';
import { type FighterId, type Table, WALK } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { type Cell, distance, pieceAt, retiled } from '../../board/terrain';
import { DEFENDERS } from '../../content/scenario';
import { chanceToMeet } from '../../rules/tests';
import { hasStruck } from '../ground/errands';
import { worthOf } from '../scoring/worth';
import type { Option } from './options';

type Worth = (table: Table, id: FighterId, at: Cell) => number;

/** Those that it walks somewhere to do. */
const SOUGHT: Partial<Record<DeedId, Worth>> = {
  take: () => 0.8,
  search: () => 0.5,
  wreck: () => 0.9,
  free: () => 1,
  escape: ({ world }, id) => (hasStruck(world, teamOf(world, id)) ? 3 : 0),
  board({ world }, id, at) {
    const mount = occupantOf(world, at) as FighterId;
    const wanted = !crewOf(world, mount).length || (hasMountedGun(world, mount) && !gunnersOf(world, mount).length);
    return wanted && world.carrier[id] === null ? 0.4 : 0;
  },
  lift({ world }, _, at) {
    const friend = occupantOf(world, at) as FighterId;
    if (friend === world.scenario?.prisoner) return 1.2;
    const atRisk = standingEnemiesOf(world, friend).some(
      (enemy) => distance(world.terrain, at, world.position[enemy]) <= WALK + 1,
    );
    return world.scenario && atRisk ? worthOf(world.fighter[friend], world.body[friend]) / 2 : 0;
  },
};

const countSeeing = (table: Table, id: FighterId) =>
  standingEnemiesOf(table.world, id).filter((enemy) => lineBetween(table, enemy, id)).length;

/** And those that it does if they are to hand. */
const WORTHS: Partial<Record<DeedId, Worth>> = {
  ...SOUGHT,
  smash: (table, id, at) =>
    teamOf(table.world, id) !== DEFENDERS && !table.world.breached && bordersBase(table.world, at) ? 0.5 : 0,
  door(table, id, at) {
    const { world } = table;
    if (pieceAt(world.terrain, at).id === 'door' || !countSeeing(table, id)) return 0;
    const shut = { ...table, world: { ...world, terrain: retiled(world.terrain, { cells: [at], piece: 'D' }) } };
    return 0.04 * (countSeeing(table, id) - countSeeing(shut, id));
  },
  draw: (table, id) =>
    table.world.round > 1 && enemiesOf(table.world, id).some((enemy) => lineBetween(table, enemy, id)?.cover)
      ? 0.05
      : 0,
};

function gainOf(table: Table, id: FighterId, deed: DeedId, at: Cell) {
  const test = deedOf(deed).test?.(table, id, at);
  return (WORTHS[deed]?.(table, id, at) ?? 0) * (test ? chanceToMeet(test, 1) : 1);
}

const mayMatter = (table: Table, deed: DeedId) => {
  const { world } = table;
  if (deed === 'door') return world.terrain.pieces.includes('d');
  if (deed === 'smash') return !world.breached && hasSetting(table, 'base');
  return deed === 'board' ? world.fighter.some(({ nature }) => nature?.seats) : world.scenario !== null;
};

const kindsIn = (table: Table, worths: typeof WORTHS) =>
  (Object.keys(worths) as DeedId[]).filter((deed) => mayMatter(table, deed));

export const deedOptions = (table: Table, fighter: FighterId): Option[] =>
  deedsOpenTo(table, fighter, kindsIn(table, WORTHS))
    .map((order) => ({ order, score: gainOf(table, fighter, order.deed, order.at) }))
    .filter(({ score }) => score > 0);

/** The best deed after walking to a cell. */
export function deedGainsFor(table: Table, id: FighterId): ((cell: Cell) => number) | undefined {
  const { world } = table;
  const chores = kindsIn(table, SOUGHT)
    .filter((deed) => !whyNotAble(table, id, deed))
    .flatMap((deed) =>
      deedOf(deed)
        .places(table, id)
        .filter(
          (at) => distance(world.terrain, at, world.position[id]) <= 4 * WALK && !deedOf(deed).check?.(table, id, at),
        )
        .map((at) => ({ at, here: deed === 'escape', gain: gainOf(table, id, deed, at) })),
    )
    .filter(({ gain }) => gain);
  if (!chores.length) return;
  return (cell) =>
    Math.max(
      0,
      ...chores.map(({ at, here, gain }) =>
        at === cell || (!here && cellsInContact(world.terrain, cell).includes(at)) ? gain : 0,
      ),
    );
}
