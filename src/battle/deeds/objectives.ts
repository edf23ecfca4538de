import { type Cell, NOWHERE } from '../../board/terrain';
import type { PropKind } from '../../content/props';
import type { Goal } from '../../content/scenario';
import { plainStrike } from '../../rules/attack/planStrike';
import { mishapTo, teamOf, testFor } from '../queries/fighters';
import { groundOf, roleOf } from '../scenario/goals';
import { getAway } from '../scenario/props';
import { draw as goForGun } from '../scenario/standOff';
import { suffer } from '../systems/resolve';
import { rollFace } from '../turn';
import type { FighterId, Table, World } from '../world';
import { whyNotLaden } from './carrying';
import type { Deed } from './deed';

/** A search finds loot on this or more, and a trap on a 1. */
export const FINDS_ON = 3;
export const TRAP_STRENGTH = 3;

const wants = (world: World, id: FighterId, goals: Goal['kind'][]) =>
  roleOf(world, teamOf(world, id))?.goals.some(({ kind }) => goals.includes(kind));

const placesOf =
  (kind: PropKind, ...goals: Goal['kind'][]): Deed['places'] =>
  ({ world }, id) =>
    wants(world, id, goals)
      ? world.props
          .filter((prop) => prop.kind === kind && prop.doneBy === null && prop.cell !== NOWHERE)
          .map(({ cell }) => cell)
      : [];

const propAt = ({ props }: World, kind: PropKind, at: Cell) =>
  props.findIndex((prop) => prop.kind === kind && prop.cell === at && prop.doneBy === null);

const testOf = (stat: 's' | 'i') => (table: Table, id: FighterId) =>
  testFor(table, id, stat, 'objective', [{ label: 'Taking care', value: 1 }]);

export const take: Deed = {
  places: placesOf('loot', 'loot'),
  check: ({ world }, id) => whyNotLaden(world, id),
  run: ({ world, emit }, fighter, at) =>
    emit({ type: 'propMoved', prop: propAt(world, 'loot', at), fighter, how: 'taken', cell: NOWHERE }),
};

export const trapOf = (table: Table, id: FighterId) =>
  mishapTo(table, id, plainStrike('mishap', 'A trap', TRAP_STRENGTH));

export const search: Deed = {
  places: placesOf('cache', 'loot'),
  check: ({ world }, id) => whyNotLaden(world, id),
  run(turn, fighter, at) {
    const { world, emit } = turn;
    const total = rollFace(turn, fighter, { purpose: 'table', cause: 'the cache' });
    emit({ type: 'propDone', prop: propAt(world, 'cache', at), fighter });
    if (total === 1) suffer(turn, fighter, trapOf(turn, fighter));
    if (total < FINDS_ON) return;
    emit({ type: 'propPlaced', kind: 'loot', cell: at });
    take.run(turn, fighter, at);
  },
};

const finishing =
  (kind: PropKind): Deed['run'] =>
  ({ world, emit }, fighter, at) =>
    emit({ type: 'propDone', prop: propAt(world, kind, at), fighter });

export const wreck: Deed = { places: placesOf('site', 'wreck', 'strike'), test: testOf('s'), run: finishing('site') };
export const free: Deed = { places: placesOf('cage', 'rescue'), test: testOf('i'), run: finishing('cage') };

export const getOut: Deed = {
  simple: true,
  quiet: true,
  places: ({ world }, id) => (wants(world, id, ['strike']) ? groundOf(world, 'exit', teamOf(world, id)) : []),
  reaches: ({ world }, id, at) => world.position[id] === at,
  run: getAway,
};

export const draw: Deed = {
  simple: true,
  places: ({ world }, id) => (world.standOff ? [world.position[id]] : []),
  run: (turn, fighter) => goForGun(turn, fighter, false),
};
