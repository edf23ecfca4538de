import { SEATS } from '../../art/seats';
import type { FighterId, World } from '../../battle/world';
import { isLost } from '../../rules/body';

/** What the world says of a figure, beyond its own body and arms. */
export interface Lot {
  carrier: FighterId | null;
  /** Null for one who is over a shoulder, or is not carried. */
  seat: number | null;
  unspotted: boolean;
  laden: boolean;
  enveloped: boolean;
  burrowed: boolean;
}

export function sameLot(a: Lot, b: Lot) {
  for (const key in a) if (a[key as keyof Lot] !== b[key as keyof Lot]) return false;
  return true;
}

/** Seats go by id, so the lowest drives. An enemy that has latched on takes none. */
function seatOf({ carrier, fighter, side, sides }: World, id: FighterId) {
  const mount = carrier[id];
  if (mount === null) return null;
  const { species } = fighter[mount].look;
  const seats = species && SEATS[species];
  const rides = (rider: FighterId) => carrier[rider] === mount && sides[side[rider]].team === sides[side[mount]].team;
  return seats && rides(id) ? [...carrier.keys()].filter(rides).indexOf(id) % seats : null;
}

export function lotOf(world: World, id: FighterId): Lot {
  const marks = isLost(world.body[id]) ? [] : world.body[id].marks;
  // Riders are set down only after a wreck has been rolled for, and must not vanish with it meanwhile.
  const carrier = world.carrier[id];
  const borne = carrier !== null && !isLost(world.body[carrier]);
  return {
    carrier: borne ? carrier : null,
    seat: borne ? seatOf(world, id) : null,
    unspotted: world.hidden.includes(id),
    laden: world.props.some(({ kind, carrier }) => kind === 'loot' && carrier === id),
    enveloped: marks.includes('enveloped'),
    burrowed: marks.includes('burrowed'),
  };
}
