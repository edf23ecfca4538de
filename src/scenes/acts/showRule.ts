// An ability, or something that a rule makes happen. Each file in `shows/` stages some, by the ids of their traits.
import type { Spot } from '../../art/projection';
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { concludeAttack, figureOf, frameSpots, type Moment } from './moment';

export type Shown = EventOf<'abilityUsed' | 'befell'>;
/** `spot` is where it is done or happens. */
export type Shows = Record<string, (event: Shown, moment: Moment, spot: Spot) => unknown>;

export const SHOWS: Shows = Object.assign(
  {},
  ...Object.values(import.meta.glob('./shows/*.ts', { eager: true, import: 'SHOWS' })),
);

/** Long enough to read its name. */
const BEAT_MS = 400;

export async function showRule(event: Shown, moment: Moment) {
  const { scenery, before } = moment;
  if (!isOnBoard(before, event.fighter)) return;
  const { spot: own } = figureOf(moment, event.fighter);
  const spot = event.at === undefined || event.at < 0 ? own : scenery.view.spotOf(event.at);
  if (event.type === 'abilityUsed') {
    await concludeAttack(moment);
    await frameSpots(moment, [own, spot]);
  }
  await (Object.hasOwn(SHOWS, event.trait) ? SHOWS[event.trait](event, moment, spot) : scenery.pacer.play(BEAT_MS));
}
