import { SEATS } from '../../art/seats';
import type { FighterId, World } from '../../battle/world';

type Cast = Pick<World, 'carrier' | 'fighter'>;

/** Who carries a fighter, and in which seat. Seats go by id, so the lowest drives; a shoulder has no number. */
export function perchOf({ carrier, fighter }: Cast, id: FighterId) {
  const on = carrier[id];
  if (on === null) return undefined;
  const { species } = fighter[on].look;
  const seats = species && SEATS[species];
  const ahead = carrier.slice(0, id).filter((other) => other === on).length;
  return { on, seat: seats ? ahead % seats : null };
}

/** Whoever has its own feet on the floor, under all that it carries. */
export function bearerOf(world: Pick<World, 'carrier'>, id: FighterId): FighterId {
  const on = world.carrier[id];
  return on === null ? id : bearerOf(world, on);
}
