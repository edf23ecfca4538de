// Leaps, floats, and the grapnel's line.
import { headingOf } from '../../art/geometry';
import type { Spot } from '../../art/projection';
import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import { armsOf } from '../../content/arms';
import { grapple, inkedLine } from '../effects/shapes';
import { FAMILIES } from '../effects/weapons/families';
import { above, concludeAttack, figureOf, frameSpots, type Moment, sound } from './moment';
import { touchDown } from './moving';
import { deliver } from './ordnance';

/** The hook bites this far above the landing, so that whoever hangs from it arrives on its feet. */
const ANCHOR_PX = 120;
const BITE_MS = 110;

async function haul(moment: Moment, fighter: FighterId, to: Spot) {
  const { effects, pacer } = moment.scenery;
  const figure = figureOf(moment, fighter);
  const found = armsOf(moment.before.fighter[fighter]).findIndex(({ family }) => family === 'grapnel');
  const [slot, anchor] = [found < 0 ? null : found, above(to, ANCHOR_PX)];
  if (slot !== null) await deliver(moment, { fighter, slot }, to, anchor);
  effects.play(BITE_MS + figure.flightMs(to), (pad) => {
    const hand = figure.tipOf(slot);
    inkedLine(pad, [hand, anchor], 2, FAMILIES.grapnel.colour);
    grapple(pad, anchor, headingOf(hand, anchor), FAMILIES.grapnel.colour);
  });
  await pacer.play(BITE_MS);
  sound(moment, 'vault', fighter);
  await figure.reelIn(to, slot);
}

export async function spring({ fighter, to, how }: EventOf<'sprang'>, moment: Moment) {
  const { view, troupe } = moment.scenery;
  const [figure, end] = [figureOf(moment, fighter), view.spotOf(to)];
  await concludeAttack(moment);
  await frameSpots(moment, [figure.spot, end], false);
  if (how === 'grapnel') await haul(moment, fighter, end);
  else if (how === 'float') await figure.float(end);
  else {
    await figure.teeter(end, true);
    sound(moment, 'vault', fighter);
    await figure.leap(end);
  }
  await touchDown(moment, fighter, to, 0.4);
  troupe.faceNearestEnemy(moment.after, fighter);
}
