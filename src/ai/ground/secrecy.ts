import type { Order } from '../../battle/commands/handlers';
import { teamOf } from '../../battle/queries/fighters';
import { isSilent } from '../../battle/queries/guns';
import { sneakOf } from '../../battle/stealth/sneakingUp';
import type { FighterId, Table, World } from '../../battle/world';
import { DEFENDERS } from '../../content/scenario';

/** What staying unspotted is worth while the base sleeps, and once it is awake. */
const ASLEEP = 0.9;
const AWAKE = 0.06;
/** By this round it has stopped creeping. */
const PATIENT_ROUNDS = 6;

export function secrecyOf(world: World, id: FighterId) {
  if (!world.hidden.includes(id)) return 0;
  const creeping = !world.alarm && teamOf(world, id) !== DEFENDERS;
  return Math.max(AWAKE, creeping ? ASLEEP * (1 - world.round / PATIENT_ROUNDS) : 0);
}

/** What an attack gives away. */
export function noiseOf(table: Table, order: Order) {
  const secrecy = secrecyOf(table.world, order.fighter);
  if (!secrecy || order.type === 'deed') return 0;
  if (order.type === 'charge') return sneakOf(table, order.fighter, order.target) ? 0 : secrecy;
  return order.type === 'shoot' && isSilent(table, order.fighter, order.slot) ? 0 : secrecy;
}
