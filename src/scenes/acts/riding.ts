// Getting on and off, and being picked up or put down.
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { type Moment, sound } from './moment';

const SOUNDS = { mounted: 'mount', lifted: 'pickUp', latched: 'screech' } as const;

export function getOn({ fighter, how }: EventOf<'carried'>, moment: Moment) {
  const { scenery, before, after } = moment;
  if (!after.round || !isOnBoard(before, fighter)) return scenery.troupe.showOne(after, fighter);
  sound(moment, SOUNDS[how], fighter);
  return scenery.troupe.hop(after, fighter);
}

export async function getOff({ fighter }: EventOf<'alighted'>, moment: Moment) {
  const { scenery, after } = moment;
  await scenery.troupe.hop(after, fighter);
  sound(moment, 'land', fighter);
  scenery.effects.impact('scuff', scenery.view.pointIn(after.position[fighter]));
}
