// What a scenario wants of one fighter: where to go, and how keenly.
import { fightersWhere, isExposed, isStanding, isVehicle, teamOf } from '../../battle/queries/fighters';
import { ridersOf } from '../../battle/riding/queries';
import { groundOf, isMet, lootOf, nextCheckpointOf, roleOf, stepsOfGoal } from '../../battle/scenario/goals';
import { type FighterId, RUN, type World } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { walkingCosts } from '../../board/paths';
import { type Cell, distance, NOWHERE } from '../../board/terrain';
import type { PropKind } from '../../content/props';
import { ATTACKERS, DEFENDERS, type Goal } from '../../content/scenario';

export interface Errand {
  cells: readonly Cell[];
  /** What each cell of the way is worth. */
  keenness: number;
  /** It is content to be this near. */
  slack: number;
}

const KEENNESS = { guard: 0.015, fetch: 0.02, escort: 0.015, flee: 0.08, race: 0.1 };
const GUARD_RADIUS = 5;
const MOST_FIELDS = 4;
/** How much keener it is when the time left is no more than the way takes. */
const HASTE = 2.5;
/** Cells a round, allowing for stops. */
const PACE = 5;

const unfinished = ({ props }: World, ...kinds: PropKind[]) =>
  props
    .filter(({ kind, cell, doneBy }) => kinds.includes(kind) && cell !== NOWHERE && doneBy === null)
    .map(({ cell }) => cell);

/** Whether it, or anyone that it carries, is what its team must get home. */
export const isPrecious = (world: World, id: FighterId): boolean =>
  lootOf(world, id) >= 0 ||
  (id === world.scenario?.prisoner && world.caged === null) ||
  ridersOf(world, id).some((load) => isPrecious(world, load));

export function hasStruck(world: World, team: number) {
  const goal = roleOf(world, team)?.goals.find(({ kind }) => kind === 'strike');
  return Boolean(goal && isMet(stepsOfGoal(world, team, goal).slice(0, 1)));
}

function pursuit(world: World, id: FighterId, { kind }: Goal): Errand {
  const team = teamOf(world, id);
  const fetch = (cells: readonly Cell[], slack = 1) => ({ cells, keenness: KEENNESS.fetch, slack });
  if (kind === 'race') {
    const gate = world.props[nextCheckpointOf(world, id)].cell;
    const cells = isVehicle(world, id) ? [gate, ...cellsInContact(world.terrain, gate)] : [];
    return { cells, keenness: KEENNESS.race, slack: 0 };
  }
  if (kind === 'strike' && hasStruck(world, team))
    return { cells: groundOf(world, 'exit', team), keenness: KEENNESS.flee, slack: 0 };
  if (kind === 'seize') return fetch(groundOf(world, 'base', DEFENDERS), 0);
  if (kind === 'loot') return fetch(unfinished(world, 'loot', 'cache'));
  if (kind !== 'rescue') return fetch(unfinished(world, 'site'));
  const prisoner = world.scenario?.prisoner as FighterId;
  if (world.caged !== null || !isStanding(world, prisoner)) return fetch([world.position[prisoner]]);
  return { cells: [world.position[prisoner]], keenness: KEENNESS.escort, slack: GUARD_RADIUS };
}

function errandsOf(world: World, id: FighterId): Errand[] {
  const team = teamOf(world, id);
  const role = world.sides[world.side[id]].wild ? undefined : roleOf(world, team);
  if (!role) return [];
  if (isPrecious(world, id)) return [{ cells: groundOf(world, 'exit', team), keenness: KEENNESS.flee, slack: 0 }];
  if (role.goals.length) return role.goals.map((goal) => pursuit(world, id, goal));
  if (!role.outlasts) return [];
  const fugitives = fightersWhere(
    world,
    (other) => teamOf(world, other) === ATTACKERS && isExposed(world, other) && isPrecious(world, other),
  );
  if (fugitives.length)
    return [{ cells: fugitives.map((other) => world.position[other]), keenness: KEENNESS.fetch, slack: GUARD_RADIUS }];
  // Until the alarm, each sentry walks a beat from one thing that it guards to the next.
  const posts = world.alarm === false ? unfinished(world, 'loot', 'site', 'cage') : [];
  if (posts.length)
    return [{ cells: [posts[(id + (world.round >> 1)) % posts.length]], keenness: KEENNESS.fetch, slack: 1 }];
  const base = roleOf(world, ATTACKERS)?.goals.some(({ kind }) => kind === 'seize');
  return base
    ? [{ cells: groundOf(world, 'base', DEFENDERS), keenness: KEENNESS.guard, slack: 0 }]
    : [{ cells: unfinished(world, 'loot', 'site', 'cage'), keenness: KEENNESS.guard, slack: GUARD_RADIUS }];
}

/** What it costs a fighter to end in a cell, for how far that leaves it from the nearest thing that it is after. */
export function remotenessIn(world: World, id: FighterId): (cell: Cell) => number {
  const { terrain, position, terms, round } = world;
  const here = position[id];
  const plans = errandsOf(world, id).flatMap(({ cells, keenness, slack }) => {
    const goals = cells.filter((cell) => cell !== NOWHERE);
    const near = goals
      .toSorted((a, b) => distance(terrain, here, a) - distance(terrain, here, b))
      .slice(0, MOST_FIELDS);
    const fields = near.map((cell) => walkingCosts(terrain, cell, isVehicle(world, id)));
    const inside = new Set(goals);
    const gapAt = (cell: Cell) =>
      inside.has(cell) ? 0 : Math.max(0, Math.min(...fields.map((costs) => costs[cell])) - slack);
    return Number.isFinite(gapAt(here)) ? { gapAt, keenness } : [];
  });
  const [plan] = plans.sort((a, b) => a.gapAt(here) - b.gapAt(here));
  if (!plan) return () => 0;
  const start = plan.gapAt(here);
  const returns = roleOf(world, teamOf(world, id))?.exit && !isPrecious(world, id);
  const pressure = (start + (returns ? 3 * RUN : 0)) / PACE / Math.max(1, terms.roundLimit - round);
  const keenness = plan.keenness * (1 + HASTE * Math.min(1, pressure * pressure));
  return (cell) => keenness * Math.min(plan.gapAt(cell), start + 4 * RUN);
}
