import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import type { Stray } from '../effects/floor/Aftermath';
import { CASING_LANDS_MS } from '../effects/floor/FloorMarks';
import { FAMILIES, type FamilyName, soundOf } from '../effects/weapons/families';
import { deliveryOf, familyOf, payloadOf } from '../effects/weapons/ordnance';
import { above, armIn, concludeAttack, figureOf, type Moment, sound, squareUp } from './moment';
import { deliver, detonate, makeReady } from './ordnance';

/** Long enough to read "Overwatch!". */
const AMBUSH_MS = 160;
/** How high above the floor a miss ends, in pixels. */
const STRAY_HEIGHT: Record<Stray['strikes'], number> = { scenery: 26, floor: 2, sludge: 0, nothing: 60 };
const KNOCK_PX = 7;

export async function takeAim(event: EventOf<'shot'>, moment: Moment) {
  const { pacer } = moment.scenery;
  const { attack } = moment.scenery;
  // A second pistol, or the next target of a burst, follows straight on.
  if (attack?.type !== 'shot' || attack.fighter !== event.fighter) await concludeAttack(moment);
  makeReady(moment, event, figureOf(moment, event.target).spot);
  await Promise.all([squareUp(event, moment), event.reaction && pacer.play(AMBUSH_MS)]);
  await pacer.dwell(160);
}

/** The weight of a hit, on the victim and on the camera. */
function knock(moment: Moment, by: FighterId, victim: FighterId, force: number) {
  figureOf(moment, victim).flinch(figureOf(moment, by).spot, KNOCK_PX * force);
  moment.scenery.rig.shake(force * 0.35);
}

/** A blow lands. */
export function connect(
  moment: Moment,
  by: FighterId,
  victim: FighterId,
  family: FamilyName,
  noise: SoundName = soundOf(family),
) {
  sound(moment, noise, victim);
  moment.scenery.effects.blow(family, figureOf(moment, by).chest, figureOf(moment, victim).chest);
  knock(moment, by, victim, FAMILIES[family].force);
}

/** A ram or a swoop, which is made with the whole body. It ends at the moment of contact. */
export async function lunge(moment: Moment, { fighter, target, slot }: EventOf<'shot'>, lands: boolean) {
  const [striker, victim] = [figureOf(moment, fighter), figureOf(moment, target)];
  const family = familyOf(armIn(moment, { fighter, slot }));
  sound(moment, striker.drives ? 'engine' : 'wings', fighter);
  await striker.lunge(victim.spot);
  if (lands) connect(moment, fighter, target, family);
}

/** One pull of the trigger, which ends as the shot lands. */
export async function loose(
  moment: Moment,
  { fighter, target, slot }: Pick<EventOf<'shot'>, 'fighter' | 'target' | 'slot'>,
) {
  const { effects, view, pacer } = moment.scenery;
  const { stray, marks } = moment.traces;
  const arm = armIn(moment, { fighter, slot });
  const payload = deliveryOf(arm) === 'direct' ? undefined : payloadOf(arm);
  const victim = figureOf(moment, target);
  const end = stray ? above(view.toView(stray.spot), STRAY_HEIGHT[stray.strikes]) : victim.chest;
  if (marks.some(({ from }) => from)) pacer.play(CASING_LANDS_MS).then(() => sound(moment, 'casing', fighter));
  if (stray) victim.duck();
  await deliver(moment, { fighter, slot }, victim.spot, end);
  effects.marks.land(moment.traces);
  if (payload) detonate(moment, payload, stray ? view.toView(stray.spot) : victim.spot, { heart: end });
  else sound(moment, !stray ? 'hit' : arm.kind === 'thrown' ? 'clatter' : 'ricochet', target);
  if (stray) effects.impact(stray.strikes === 'sludge' ? 'splash' : 'grit', end);
  else knock(moment, fighter, target, FAMILIES[familyOf(arm)].force);
}
