// A scenario's turning points. One team's view may hear of them without seeing who it was.
import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { NOWHERE } from '../../board/terrain';
import type { ImpactKind } from '../effects/impacts';
import { above, figureOf, frame, frameSpots, type Moment, sound } from './moment';
import { detonate } from './ordnance';

const MS = { passing: 160, telling: 420, alarm: 700 };

async function herald(moment: Moment, fighter: FighterId, noise: SoundName, impact: ImpactKind, ms = MS.telling) {
  const seen = isOnBoard(moment.after, fighter);
  if (seen) await frame(moment, fighter);
  moment.scenery.effects.lingering.follow(moment.after);
  sound(moment, noise, seen ? fighter : undefined);
  if (seen) moment.scenery.effects.impact(impact, figureOf(moment, fighter).chest);
  await moment.scenery.pacer.play(ms);
}

export function moveLoot({ fighter, how, cell }: EventOf<'propMoved'>, moment: Moment) {
  const { effects, view, pacer } = moment.scenery;
  if (how !== 'dropped') {
    figureOf(moment, fighter).relax();
    return how === 'taken'
      ? herald(moment, fighter, 'pickUp', 'glare', MS.passing)
      : herald(moment, fighter, 'objective', 'resolve');
  }
  if (cell === NOWHERE) return;
  sound(moment, 'drop', view.spotOf(cell));
  effects.impact('dust', view.pointIn(cell));
  effects.lingering.follow(moment.after);
  return pacer.play(MS.passing);
}

export async function finishProp({ prop, fighter }: EventOf<'propDone'>, moment: Moment) {
  const { effects, view, pacer } = moment.scenery;
  const { kind, cell } = moment.before.props[prop];
  const spot = view.spotOf(cell);
  figureOf(moment, fighter).relax();
  if (kind === 'cache') return effects.impact('grit', above(spot, 16));
  await frameSpots(moment, [spot]);
  if (kind === 'site') detonate(moment, 'krak', spot, { heart: above(spot) });
  else sound(moment, 'door', spot);
  effects.impact('shards', above(spot));
  effects.lingering.follow(moment.after);
  await pacer.play(MS.telling);
  sound(moment, 'objective');
}

/** The drive goes straight on. */
export function passCheckpoint({ prop }: EventOf<'checkpointPassed'>, moment: Moment) {
  const spot = moment.scenery.view.spotOf(moment.before.props[prop].cell);
  sound(moment, 'objective', spot);
  moment.scenery.effects.impact('resolve', above(spot));
}

export function holdBase({ rounds }: EventOf<'baseHeld'>, moment: Moment) {
  if (!rounds) return;
  sound(moment, 'objective');
  return moment.scenery.pacer.play(MS.telling);
}

export function breach({ fighter }: EventOf<'breached'>, moment: Moment) {
  moment.scenery.rig.shake(1.2);
  return herald(moment, fighter, 'crumble', 'resolve');
}

export function drawFirst({ fighter, cracked }: EventOf<'drew'>, moment: Moment) {
  figureOf(moment, fighter).react(cracked ? 'writhe' : 'brace');
  moment.scenery.rig.shake(0.6);
  return herald(moment, fighter, 'watch', cracked ? 'dread' : 'resolve', MS.alarm);
}

/** The spotter's own view learns where the intruder is only from the next event. */
export function beSpotted({ fighter }: { fighter: FighterId }, moment: Moment) {
  const seen = isOnBoard(moment.after, fighter);
  moment.scenery.spotted = seen ? undefined : fighter;
  return seen && herald(moment, fighter, 'spotted', 'glare');
}

export function soundAlarm(_: EventOf<'alarmRaised'>, moment: Moment) {
  sound(moment, 'alarm');
  moment.scenery.effects.lingering.follow(moment.after);
  return moment.scenery.pacer.play(MS.alarm);
}
