// Harm that nobody aimed: the roof, the air, traps and wrecks.
import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { NOWHERE } from '../../board/terrain';
import { armsOf } from '../../content/arms';
import { CAUSES } from '../../present/log/causes';
import type { ImpactKind } from '../effects/impacts';
import type { FamilyName } from '../effects/weapons/families';
import { hack } from './fighting';
import { above, figureOf, frame, frameSpots, type Moment, sound, threatTo } from './moment';

const MS = { caught: 140, explosion: 520 };
const KNOCK_PX = 13;

/** With a `force` it is a knock, and with none, something to writhe under. */
type Mishap = { noise: SoundName; force?: number } & ({ impact: ImpactKind } | { blow: FamilyName });

const BURN: Mishap = { noise: 'ignite', blow: 'flame' };
const KNOCK: Mishap = { noise: 'blunt', blow: 'blunt', force: 0.6 };
const MISHAPS = new Map<string, Mishap>([
  ['On fire', BURN],
  ['The web', { noise: 'web', blow: 'web' }],
  [CAUSES.flames, BURN],
  [CAUSES.fumes, { noise: 'cough', impact: 'toxin' }],
  [CAUSES.masonry, { noise: 'blunt', impact: 'grit', force: 0.2 }],
  [CAUSES.explosion, BURN],
  [CAUSES.collision, { noise: 'crash', impact: 'clash', force: 0.8 }],
  [CAUSES.trap, { noise: 'snap', blow: 'bolt', force: 0.8 }],
  [CAUSES.ripperjack, { noise: 'screech', blow: 'claws' }],
  [CAUSES.warp, { noise: 'screech', blow: 'warp-lightning' }],
  [CAUSES.bile, { noise: 'spit', blow: 'acidic-bile' }],
  [CAUSES.unseenShot, { noise: 'needle', impact: 'whiff', force: 0.1 }],
]);

export async function catchFighter(event: EventOf<'caught'>, moment: Moment) {
  const { scenery, before } = moment;
  const { fighter, target, cause } = event;
  const figure = figureOf(moment, target);
  const known = fighter === target ? MISHAPS.get(cause) : undefined;
  scenery.attack = event;
  if (known) scenery.burstAt = undefined;
  if (!isOnBoard(before, target)) return;
  await frame(moment, target);
  // The burst has been seen to strike already.
  if (scenery.burstAt !== undefined) return;
  const sneaks = armsOf(before.fighter[fighter]).some(({ name, kind }) => kind === 'melee' && name === cause);
  if (sneaks && isOnBoard(before, fighter)) return hack(moment, fighter, cause);
  const mishap = known ?? KNOCK;
  sound(moment, mishap.noise, target);
  if ('impact' in mishap) scenery.effects.impact(mishap.impact, figure.chest);
  else scenery.effects.blow(mishap.blow, above(threatTo(moment, target)), figure.chest);
  if (mishap.force) {
    figure.flinch(threatTo(moment, target), KNOCK_PX);
    scenery.rig.shake(mishap.force);
  } else figure.react('writhe');
  await scenery.pacer.play(MS.caught);
}

export async function bringDownRoof(moment: Moment) {
  const { effects, rig, troupe } = moment.scenery;
  sound(moment, 'quake');
  rig.shake(1);
  await effects.rockfall();
  sound(moment, 'crumble');
  rig.shake(2);
  for (const figure of troupe.figures) figure.duck();
}

export async function explodeWreck({ fighter }: EventOf<'rolled'>, moment: Moment) {
  const { effects, view, rig, pacer } = moment.scenery;
  const cell = moment.before.lastCell[fighter];
  if (cell === NOWHERE) return;
  await frameSpots(moment, [view.spotOf(cell)]);
  sound(moment, 'demolition', view.spotOf(cell));
  effects.explodeVehicle(cell);
  rig.shake(2.4);
  await pacer.play(MS.explosion);
}
