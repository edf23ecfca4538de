import type { Sector, Tunnel } from '../../content/sector';
import { type Game, refuse } from '../step';

export const GELTTOWN = 'gelttown';

/** Travellers go round by a safer way that is no longer than this. */
const DETOURS: Record<Tunnel['kind'], number> = { safe: 0, guarded: 0.6, dark: 1.5 };

export const placeOf = ({ rules }: Pick<Game, 'rules'>, id: string) =>
  rules.sector.places.find((place) => place.id === id) ?? refuse(`There is no settlement called "${id}".`);

export interface Leg {
  to: string;
  tunnel: Tunnel;
}

const known = new WeakMap<Sector, Map<string, Map<string, Leg[]>>>();

function routesFrom({ tunnels }: Sector, start: string) {
  const costOf = (legs: Leg[]) => legs.reduce((cost, { tunnel }) => cost + tunnel.length + DETOURS[tunnel.kind], 0);
  const routes = new Map<string, Leg[]>([[start, []]]);
  const open = [start];
  for (const at of open)
    for (const tunnel of tunnels.filter(({ between }) => between.includes(at))) {
      const to = tunnel.between[tunnel.between[0] === at ? 1 : 0];
      const [legs, best] = [[...(routes.get(at) ?? []), { to, tunnel }], routes.get(to)];
      if (best && costOf(best) <= costOf(legs)) continue;
      routes.set(to, legs);
      open.push(to);
    }
  return routes;
}

export function routeBetween({ rules: { sector } }: Pick<Game, 'rules'>, from: string, to: string): Leg[] {
  const starts = known.get(sector) ?? new Map<string, Map<string, Leg[]>>();
  const routes = starts.get(from) ?? routesFrom(sector, from);
  known.set(sector, starts.set(from, routes));
  return routes.get(to) ?? [];
}

/** The length of tunnel that is walked before a day's job. Riders go twice as far. */
export const PACE = 2;

/** The legs of one day's travel. */
export function legsToday(game: Pick<Game, 'rules'>, from: string, to: string, pace = PACE) {
  let walked = 0;
  return routeBetween(game, from, to).filter(({ tunnel }) => {
    walked += tunnel.length;
    return walked <= pace;
  });
}

/** 1 if it is reached today. */
export function daysBetween(game: Pick<Game, 'rules'>, from: string, to: string, pace = PACE): number {
  const reached = legsToday(game, from, to, pace).at(-1)?.to ?? to;
  return reached === to ? 1 : 1 + daysBetween(game, reached, to, pace);
}
