import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import type { Stray } from '../effects/Aftermath';
import { CASING_LANDS_MS } from '../effects/FloorMarks';
import { FAMILIES } from '../effects/families';
import { above, concludeAttack, figureOf, type Moment, sound, squareUp } from './moment';

/** Long enough to read "Overwatch!". */
const AMBUSH_MS = 160;
/** How high above the floor a miss ends, in pixels. */
const STRAY_HEIGHT: Record<Stray['strikes'], number> = { scenery: 26, floor: 2, sludge: 0, nothing: 60 };
const KNOCK_PX = 7;

export async function takeAim(event: EventOf<'shot'>, moment: Moment) {
  const { pacer } = moment.scenery;
  await concludeAttack(moment);
  figureOf(moment, event.fighter).aim(figureOf(moment, event.target).spot, event.slot);
  await Promise.all([squareUp(event, moment), event.reaction && pacer.play(AMBUSH_MS)]);
  await pacer.dwell(160);
}

/** The weight of a hit, on the victim and on the camera. */
export function knock(moment: Moment, by: FighterId, victim: FighterId, force: number) {
  figureOf(moment, victim).flinch(figureOf(moment, by).spot, KNOCK_PX * force);
  moment.scenery.rig.shake(force * 0.35);
}

/** One pull of the trigger, which ends as the shot lands. */
export async function loose(
  moment: Moment,
  { fighter, target, slot }: Pick<EventOf<'shot'>, 'fighter' | 'target' | 'slot'>,
) {
  const { effects, view, pacer, rig } = moment.scenery;
  const { stray, marks } = moment.traces;
  const { family } = moment.before.fighter[fighter].weapons[slot];
  const { force, rounds = 1 } = FAMILIES[family];
  const [shooter, victim] = [figureOf(moment, fighter), figureOf(moment, target)];
  const end = stray ? above(view.toView(stray.spot), STRAY_HEIGHT[stray.strikes]) : victim.chest;
  shooter.fire(victim.spot, slot, { force, rounds });
  sound(moment, family, fighter);
  if (force > 1.3) rig.shake(force * 0.3);
  if (marks.some(({ from }) => from)) pacer.play(CASING_LANDS_MS).then(() => sound(moment, 'casing', fighter));
  if (stray) victim.duck();
  await effects.shot(family, shooter.tipOf(slot), end);
  sound(moment, stray ? 'ricochet' : 'hit', target);
  if (stray) effects.impact(stray.strikes === 'sludge' ? 'splash' : 'grit', end);
  else knock(moment, fighter, target, force);
}
