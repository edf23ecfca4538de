// How far each team has come with what its scenario asks.
import { type Cell, distance } from '../../board/terrain';
import type { PropKind } from '../../content/props';
import { DEFENDERS, type Goal, type Role } from '../../content/scenario';
import { fightersWhere, isStanding, isTrooper, isVehicle, teamOf } from '../queries/fighters';
import type { FighterId, Ground, World } from '../world';

/** The share of a team that must get away from a hit and run. */
const GETAWAY = 1 / 3;

export const roleOf = ({ scenario }: World, team: number): Role | undefined =>
  scenario?.roles[scenario.roles.length > 1 ? team : 0];

export const groundOf = (world: World, kind: Ground['kind'], team: number): readonly Cell[] =>
  world.grounds.find((ground) => ground.kind === kind && ground.team === team)?.cells ?? [];

export const troopsOfTeam = (world: World, team: number) =>
  fightersWhere(world, (id) => teamOf(world, id) === team && isTrooper(world, id) && !world.removed.includes(id));

export const propsOfKind = ({ props }: World, kind: PropKind) =>
  [...props.keys()].filter((prop) => props[prop].kind === kind);
export const lootOf = ({ props }: World, id: FighterId) => props.findIndex(({ carrier }) => carrier === id);

const countOwned = (world: World, kind: PropKind, team: number, by: 'doneBy' | 'carrier') =>
  world.props.filter((prop) => prop.kind === kind && prop[by] !== null && teamOf(world, prop[by]) === team).length;

export const standingInBase = (world: World, team: number) =>
  troopsOfTeam(world, team).filter(
    (id) => isStanding(world, id) && groundOf(world, 'base', DEFENDERS).includes(world.position[id]),
  ).length;

export const passesOf = (world: World, vehicle: FighterId) => world.passes.filter((id) => id === vehicle).length;

/** Every team drives the course the same way round, from the checkpoint after the one nearest its zone. */
export function nextCheckpointOf(world: World, vehicle: FighterId) {
  const course = propsOfKind(world, 'checkpoint');
  const [home] = world.zones[teamOf(world, vehicle)];
  const gaps = course.map((prop) => distance(world.terrain, home, world.props[prop].cell));
  return course[(gaps.indexOf(Math.min(...gaps)) + 1 + passesOf(world, vehicle)) % course.length];
}

export const racersOf = (world: World, team: number) =>
  fightersWhere(world, (id) => teamOf(world, id) === team && isVehicle(world, id));

export interface Step {
  what: 'loot' | 'sites' | 'rounds' | 'cage' | 'prisoner' | 'damage' | 'escaped' | 'checkpoints';
  have: number;
  need: number;
}

const STEPS: Record<Goal['kind'], (world: World, team: number, count: number) => Step[]> = {
  loot: (world, team, need) => [{ what: 'loot', have: countOwned(world, 'loot', team, 'doneBy'), need }],
  wreck: (world, _, need) => [{ what: 'sites', have: countWrecked(world), need }],
  seize: (world, _, need) => [{ what: 'rounds', have: world.held, need }],
  rescue: (world) => [
    { what: 'cage', have: Number(world.caged === null), need: 1 },
    { what: 'prisoner', have: Number(world.escaped.includes(world.scenario?.prisoner ?? -1)), need: 1 },
  ],
  strike(world, team, need) {
    const troops = troopsOfTeam(world, team);
    const felled = troopsOfTeam(world, DEFENDERS).filter((id) => world.body[id].state === 'out');
    return [
      { what: 'damage', have: countWrecked(world) + felled.length, need },
      {
        what: 'escaped',
        have: troops.filter((id) => world.escaped.includes(id)).length,
        need: Math.ceil(troops.length * GETAWAY),
      },
    ];
  },
  race: (world, team, laps) => [
    {
      what: 'checkpoints',
      have: Math.max(0, ...racersOf(world, team).map((id) => passesOf(world, id))),
      need: laps * propsOfKind(world, 'checkpoint').length,
    },
  ],
};

const countWrecked = ({ props }: World) =>
  props.filter(({ kind, doneBy }) => kind === 'site' && doneBy !== null).length;

/** A goal is met when all of its steps are. */
export const stepsOfGoal = (world: World, team: number, { kind, count }: Goal) => STEPS[kind](world, team, count);
export const isMet = (steps: readonly Step[]) => steps.every(({ have, need }) => have >= need);

/** What parts teams with the same goal at the round limit. Loot in hand counts for half. */
export const scoreOf = (world: World, team: number) =>
  (roleOf(world, team)?.goals ?? []).reduce(
    (score, goal) => score + stepsOfGoal(world, team, goal)[0].have,
    countOwned(world, 'loot', team, 'carrier') / 2,
  );

export const gangTeams = ({ sides }: World) => [...new Set(sides.flatMap(({ team, wild }) => (wild ? [] : team)))];
