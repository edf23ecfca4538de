// Weapons lost and won back, and the medi-pack.
import { raised } from '../../art/geometry';
import { clamp } from '../../art/numbers';
import { type Point, project } from '../../art/projection';
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { during, type Effect, fading, several } from '../effects/effect';
import { looseWeapon, type Picture } from '../effects/pictures';
import { cross } from '../effects/shapes';
import { lobbed } from '../effects/weapons/flights';
import { armIn, concludeAttack, figureOf, frame, type Moment, sound } from './moment';
import { detonate } from './ordnance';

const MS = { fall: 340, lying: 1100, beat: 260, mending: 1100, kneeling: 900 };
const SALVE = '#5cf09a';

/** It spins out of the hand, lies a moment, and fades. */
function tumbling(picture: Picture, hand: Point, floor: Point): Effect {
  const course = lobbed(hand, floor, 46);
  return (pad, progress) => {
    const flown = clamp((progress * MS.lying) / MS.fall);
    pad.stamp(picture, course(flown), 0.5, fading(progress, 0.3), flown * 6.5);
  };
}

export async function loseWeapon(event: EventOf<'weaponLost'>, moment: Moment) {
  const { fighter, slot, how } = event;
  const { scenery } = moment;
  const { effects, troupe, pacer } = scenery;
  const figure = figureOf(moment, fighter);
  const hand = figure.tipOf(slot);
  troupe.refit(moment.after, fighter);
  figure.relax();
  if (how === 'thrown' || !isOnBoard(moment.before, fighter)) return;
  if (how === 'exploded') {
    // The rolls that follow are for the fighter's own hurt.
    scenery.attack = { type: 'caught', fighter, target: fighter, cause: '' };
    detonate(moment, 'krak', figure.spot, { heart: hand });
    effects.blow(armIn(moment, event).family, figure.chest, hand);
    figure.flinch(figure.spot, 0);
    return pacer.play(MS.beat);
  }
  if (how === 'broken') {
    sound(moment, 'snap', fighter);
    effects.impact('shards', hand);
  } else {
    const { x, y } = project(figure.spot);
    const floor = { x: x - figure.outline.facing * 42, y: y + 12 };
    effects.play(MS.lying, tumbling(looseWeapon(figure.appearance, slot), hand, floor));
  }
  await pacer.play(MS.fall);
  sound(moment, 'clatter', fighter);
}

export async function recoverWeapon({ fighter, slot }: EventOf<'weaponRecovered'>, moment: Moment) {
  const { effects, troupe, pacer } = moment.scenery;
  const figure = figureOf(moment, fighter);
  const course = lobbed(project(figure.spot), figure.chest, 20);
  figure.duck();
  effects.play(MS.beat, (pad, progress) =>
    pad.stamp(looseWeapon(figure.appearance, slot), course(progress), 0.5, 1, -progress),
  );
  await pacer.play(MS.beat);
  sound(moment, 'watch', fighter);
  troupe.refit(moment.after, fighter);
}

const mending = (at: Point): Effect =>
  several(6, (index) => {
    const from = { x: at.x + (((index * 5) % 6) - 2.5) * 15, y: at.y - (index % 2) * 12 };
    return during(((index * 4) % 7) * 0.06, 0.6 + ((index * 4) % 7) * 0.06, (pad, age) => {
      const place = raised(from, age * 46);
      pad.light(place, 34, SALVE, 0.4 * (1 - age));
      const size = 7 * Math.min(1, age * 5);
      cross(pad, place, size + 2.5, '#0d5a30', fading(age, 0.4));
      cross(pad, place, size, '#d8ffe6', fading(age, 0.4));
    });
  });

export async function treat(event: EventOf<'treated'>, moment: Moment) {
  const { fighter, target } = event;
  await concludeAttack(moment);
  moment.scenery.attack = event;
  await frame(moment, fighter, target);
  await tend(moment, fighter, target);
}

export async function tend(moment: Moment, fighter: number, target: number) {
  const patient = figureOf(moment, target);
  sound(moment, 'treat', target);
  moment.scenery.effects.play(MS.mending, mending(patient.chest));
  await figureOf(moment, fighter).tend(patient.spot, MS.kneeling);
}
