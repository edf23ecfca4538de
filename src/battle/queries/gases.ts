// Clouds that hide nothing, and do to whoever is in them what their grenade did as it burst.
import { type Route, stepsOf } from '../../board/paths';
import { cellsUnder, covers } from '../../board/templates';
import type { Cell } from '../../board/terrain';
import { planCatch } from '../../rules/attack/planVolley';
import type { Affliction, Volley } from '../../rules/steps/attack';
import { chanceToMeet } from '../../rules/tests';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, natureOf } from './fighters';

type Cloud = World['clouds'][number];
export type GasCloud = Cloud & Required<Pick<Cloud, 'gas'>>;

const extentOf = ({ radius }: Cloud) => ({ shape: 'blast', size: radius }) as const;

export const cellsOfCloud = ({ terrain }: World, cloud: Cloud) =>
  cellsUnder(terrain, extentOf(cloud), cloud.at, cloud.at);

export const gasesIn = ({ clouds }: World) => clouds.filter((cloud): cloud is GasCloud => Boolean(cloud.gas));

export const gasesAt = (world: World, cell: Cell) =>
  gasesIn(world).filter((cloud) => covers(world.terrain, extentOf(cloud), cloud.at, cloud.at, cell));

export const gassedCells = (world: World) => gasesIn(world).flatMap((cloud) => cellsOfCloud(world, cloud));

/** Those that a mover would enter, each with its first step there. A tunneller meets only those where it comes up. */
export function gasesOn(world: World, id: FighterId, route: Route) {
  if (!world.clouds.length) return [];
  const steps = natureOf(world, id).moves === 'tunnels' ? [route] : stepsOf(route);
  const around = gasesAt(world, world.position[id]);
  return gasesIn(world).flatMap((cloud) => {
    const step = !around.includes(cloud) && steps.find(({ cell }) => gasesAt(world, cell).includes(cloud));
    return step ? { cloud, step } : [];
  });
}

export const breathOf = (table: Table, { fighter, gas }: GasCloud, id: FighterId) =>
  planCatch(contextOf(table), combatantOf(table.world, fighter), gas.slot, combatantOf(table.world, id), {
    steady: true,
  });

/** The mark that a breath may leave on a standing fighter who is free of it, and the chance of that. */
export function riskOfBreath(table: Table, cloud: GasCloud, id: FighterId) {
  const { mark, ward, test, dice = 1 } = (breathOf(table, cloud, id).volley as Volley).affliction as Affliction;
  return { mark, chance: (1 - (ward ? chanceToMeet(ward, 1) : 0)) * (1 - (test ? chanceToMeet(test, dice) : 0)) };
}
