// A fight opens with blades crossed, stays locked while both pools fall, and breaks when one side wins.
import { along } from '../../art/geometry';
import type { EventOf } from '../../battle/events';
import { inContact } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { armsOf } from '../../content/arms';
import { FAMILIES } from '../effects/weapons/families';
import { familyOf } from '../effects/weapons/ordnance';
import { thrust } from '../effects/weapons/reaching';
import { armIn, concludeAttack, figureOf, type Moment, rivalOf, sound, squareUp } from './moment';
import { connect, loose } from './shooting';

const LOCKED_MS = 2400;
const BREAK_MS = 110;
const SHOVE_PX = 13;
const REACH_MS = 520;

/** How a blow crosses a gap, by a quality of its weapon. */
export type Paths = Partial<Record<string, typeof thrust>>;

const BOOKS = Object.values(import.meta.glob<{ PATHS?: Paths }>('./cues/*.ts', { eager: true }));
const PATHS: Paths = Object.assign({}, ...BOOKS.map((book) => book.PATHS));

/** The named arm, or else the first blade in hand; null for bare hands. */
export function weaponOf({ before }: Moment, id: FighterId, name?: string) {
  const slot = armsOf(before.fighter[id]).findIndex(
    (arm) =>
      (before.arms[id].held.includes(arm.host) || !arm.hands) && (name ? arm.name === name : arm.kind === 'melee'),
  );
  return slot < 0 ? null : slot;
}

const isAcrossGap = ({ before, scenery: { attack } }: Moment) =>
  attack?.type === 'fought' && !inContact(before, attack.fighter, attack.target);

function reachAcross(moment: Moment, id: FighterId, slot: number | null) {
  if (slot === null || !isAcrossGap(moment)) return;
  const weapon = armIn(moment, { fighter: id, slot });
  const path = weapon.traits.map((trait) => PATHS[trait]).find(Boolean) ?? thrust;
  const [striker, { chest }] = [figureOf(moment, id), figureOf(moment, rivalOf(moment, id))];
  const hand = along(striker.chest, striker.tipOf(slot), 0.4);
  moment.scenery.effects.play(REACH_MS, path(hand, chest, FAMILIES[familyOf(weapon)].colour));
}

/** A figure steps further into a blow at a distant spot, which would close a gap that it means to keep. */
function aimOf(moment: Moment, id: FighterId) {
  const [own, { spot }] = [figureOf(moment, id).spot, figureOf(moment, rivalOf(moment, id))];
  if (!isAcrossGap(moment)) return spot;
  return { ...own, ...along(own, spot, 1 / Math.hypot(spot.x - own.x, spot.y - own.y, 1)) };
}

export function crossBlades(moment: Moment, id: FighterId) {
  // Across a gap, they meet in front of the defender.
  const share = isAcrossGap(moment) ? (moment.scenery.attack?.fighter === id ? 0.8 : 0.2) : 0.5;
  const { x, y } = along(figureOf(moment, id).chest, figureOf(moment, rivalOf(moment, id)).chest, share);
  sound(moment, 'clash', id);
  moment.scenery.effects.impact('clash', { x, y: y - 4 });
}

export async function engage(event: EventOf<'fought'>, moment: Moment) {
  const { fighter, target, charging } = event;
  await concludeAttack(moment);
  const framed = squareUp(event, moment);
  // A charge carries straight on into its blow.
  if (!charging) await framed;
  sound(moment, 'swing', fighter);
  const standing = [fighter, target].filter(
    (id) => moment.before.body[id].state === 'standing' && !moment.before.body[id].marks.includes('webbed'),
  );
  await Promise.all(
    standing.map((id) =>
      id === target && isAcrossGap(moment)
        ? figureOf(moment, id).react('brace')
        : figureOf(moment, id).strike(aimOf(moment, id), weaponOf(moment, id), LOCKED_MS),
    ),
  );
  reachAcross(moment, fighter, weaponOf(moment, fighter));
  crossBlades(moment, fighter);
  moment.scenery.rig.shake(charging ? 0.9 : 0.4);
}

export function breakApart({ fighter, verdict }: EventOf<'rolled'>, moment: Moment) {
  const [winner, loser] = [figureOf(moment, fighter), figureOf(moment, rivalOf(moment, fighter))];
  winner.relax();
  if (verdict === 'win') loser.flinch(winner.spot, SHOVE_PX);
  else loser.relax();
  sound(moment, 'swing', fighter);
  return moment.scenery.pacer.play(BREAK_MS);
}

/** One blow of the winner's, which ends at the moment of contact. */
export async function hack(moment: Moment, fighter: FighterId, name?: string) {
  const target = rivalOf(moment, fighter);
  const slot = weaponOf(moment, fighter, name);
  const weapon = slot === null ? undefined : armIn(moment, { fighter, slot });
  if (slot !== null && weapon?.kind !== 'melee') return loose(moment, { fighter, target, slot });
  const family = weapon ? familyOf(weapon) : 'blunt';
  sound(moment, 'swing', fighter);
  await figureOf(moment, fighter).strike(aimOf(moment, fighter), name === 'Head Butt' ? 'butt' : slot);
  reachAcross(moment, fighter, slot);
  connect(moment, fighter, target, family);
}

/** A blow that is about to meet only air. */
export function swingAt(moment: Moment, target: FighterId) {
  const striker = rivalOf(moment, target);
  return figureOf(moment, striker).strike(figureOf(moment, target).spot, weaponOf(moment, striker));
}

/** A beast runs its enemy down. */
export async function trample(moment: Moment, beast: FighterId) {
  const target = rivalOf(moment, beast);
  sound(moment, 'growl', beast);
  await figureOf(moment, beast).lunge(figureOf(moment, target).spot);
  connect(moment, beast, target, 'ram', 'land');
}

export async function finishOff(event: EventOf<'finishedOff'>, moment: Moment) {
  await squareUp(event, moment);
  await hack(moment, event.fighter);
}
