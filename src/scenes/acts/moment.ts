// What every animation is given, and the small things that they all do.
import { raised } from '../../art/geometry';
import { project, type Spot } from '../../art/projection';
import { playSound, type SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import type { FighterId, World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { armOf } from '../../content/arms';
import type { CameraRig } from '../camera/CameraRig';
import type { Effects } from '../effects/Effects';
import type { Traces } from '../effects/floor/Aftermath';
import type { ImpactKind } from '../effects/impacts';
import type { Troupe } from '../figures/Troupe';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';

export interface Scenery {
  troupe: Troupe;
  effects: Effects;
  rig: CameraRig;
  pacer: Pacer;
  view: Viewpoint;
  /** For a scene that is only a backdrop. */
  silent: boolean;
  /** The attack whose rolls are being shown. */
  attack?: EventOf<'shot' | 'fought' | 'finishedOff' | 'caught' | 'treated'>;
  /** The deed whose rolls are being shown. */
  deed?: EventOf<'deedBegan'>;
  /** One who has been spotted, and has yet to come into view. */
  spotted?: FighterId;
  /** Where the latest template was aimed. */
  aimedAt?: Cell;
  /** The middle of the burst whose victims are being shown. */
  burstAt?: Cell;
}

export interface Moment {
  scenery: Scenery;
  before: World;
  after: World;
  /** What this event leaves on the floor. */
  traces: Traces;
}

/** The action goes on while the camera finishes a glide that is longer than this. */
const CAMERA_WAIT_MS = 130;
/** Lets the end of an attack be seen before the camera leaves it. */
const AFTER_ATTACK_MS = 200;
const CHEST_PX = 52;
/** Screen pixels at the top of the window that the dice tray takes. */
const TRAY_PX = 84;

export const figureOf = ({ scenery }: Moment, id: FighterId) => scenery.troupe.figures[id];

export const armIn = ({ before }: Moment, { fighter, slot }: { fighter: FighterId; slot: number }) =>
  armOf(before.fighter[fighter], slot);

/** A point so many pixels above a spot of the view. */
export const above = (spot: Spot, height = CHEST_PX) => raised(project(spot), height);

/** The other fighter in the attack being shown; with no attack, the same one. */
export function rivalOf({ scenery: { attack } }: Moment, id: FighterId) {
  return attack?.fighter === id ? attack.target : (attack?.fighter ?? id);
}

/** Where the harm to a fighter is coming from. */
export function threatTo(moment: Moment, id: FighterId): Spot {
  const { attack, burstAt, view } = moment.scenery;
  return burstAt !== undefined && attack?.type === 'caught'
    ? view.spotOf(burstAt)
    : figureOf(moment, rivalOf(moment, id)).spot;
}

/** An impact on a fighter's chest, from the side of the threat. */
export function impactOn(moment: Moment, id: FighterId, kind: ImpactKind) {
  const { chest, spot } = figureOf(moment, id);
  const threat = threatTo(moment, id);
  moment.scenery.effects.impact(kind, chest, threat.x === spot.x && threat.y === spot.y ? undefined : above(threat));
}

export const frame = (moment: Moment, ...ids: FighterId[]) =>
  frameSpots(
    moment,
    ids.map((id) => figureOf(moment, id).spot),
    Boolean(moment.scenery.attack),
  );

/** The last of them matters most. */
export async function frameSpots(moment: Moment, spots: readonly Spot[], underTray = true) {
  const { rig, pacer } = moment.scenery;
  const chests = spots.map((spot) => above(spot));
  const headroom = chests.map(({ x, y }) => ({ x, y: y - TRAY_PX / rig.zoom }));
  const glide = rig.bringIntoView(underTray ? [...headroom, ...chests] : chests);
  await (pacer.leisure ? glide : Promise.race([glide, pacer.play(CAMERA_WAIT_MS)]));
}

export function sound(moment: Moment, name: SoundName, source?: FighterId | Spot) {
  const { pacer, rig, silent } = moment.scenery;
  if (pacer.instant || silent) return;
  const spot = typeof source === 'number' ? figureOf(moment, source).spot : source;
  playSound(name, spot ? rig.panOf(project(spot)) * 0.7 : 0);
}

export async function squareUp(attack: NonNullable<Scenery['attack']>, moment: Moment) {
  const [attacker, target] = [figureOf(moment, attack.fighter), figureOf(moment, attack.target)];
  moment.scenery.attack = attack;
  attacker.face(target.spot);
  if (moment.before.body[attack.target].state === 'standing') target.face(attacker.spot);
  await frame(moment, attack.fighter, attack.target);
}

export async function concludeAttack({ scenery }: Moment) {
  scenery.deed = undefined;
  if (!scenery.attack && scenery.burstAt === undefined) return;
  await scenery.pacer.play(AFTER_ATTACK_MS);
  await scenery.pacer.dwell(320);
  scenery.attack = undefined;
  scenery.burstAt = undefined;
}
