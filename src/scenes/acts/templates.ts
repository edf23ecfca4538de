// A template is aimed, its dice fall, and only then does it fly: to where it really lands.
import { steps } from '../../art/numbers';
import type { Spot } from '../../art/projection';
import type { EventOf } from '../../battle/events';
import { isOnBoard, occupantOf } from '../../battle/queries/fighters';
import { type Cell, distance, floorAt, NOWHERE, type Terrain } from '../../board/terrain';
import { BURSTS } from '../effects/weapons/bursts';
import { payloadOf } from '../effects/weapons/ordnance';
import { above, armIn, concludeAttack, figureOf, frameSpots, type Moment, sound } from './moment';
import { deliver, detonate, makeReady } from './ordnance';

const MS = { aim: 140, aimHeld: 2400, fuse: 460, rolling: 330, spent: 260, kneeling: 140, lost: 300 };
const KNOCK_PX = 9;
/** How far below the floor a missile that is lost in a pit is last seen. */
const PIT_PX = 30;

export async function aimTemplate(event: EventOf<'shotAt'>, moment: Moment) {
  const { view, pacer } = moment.scenery;
  const target = view.spotOf(event.at);
  await concludeAttack(moment);
  moment.scenery.aimedAt = event.at;
  makeReady(moment, event, target, MS.aimHeld);
  await Promise.all([frameSpots(moment, [figureOf(moment, event.fighter).spot, target]), pacer.play(MS.aim)]);
  await pacer.dwell(160);
}

/** Everyone under it reels at once; their dice come afterwards, one fighter at a time. */
function rock(moment: Moment, cells: readonly Cell[], source: Spot, force: number) {
  for (const cell of force ? cells : []) {
    const victim = occupantOf(moment.before, cell);
    if (victim !== undefined) figureOf(moment, victim).flinch(source, KNOCK_PX * force);
  }
}

/** The event does not say which pit swallowed a miss, so the nearest stands in for it. */
function nearestPit(terrain: Terrain, aimedAt: Cell) {
  const ground = steps(0, terrain.width * terrain.height);
  const pits = ground.filter((cell) => floorAt(terrain, cell).id === 'air');
  return pits.sort((a, b) => distance(terrain, aimedAt, a) - distance(terrain, aimedAt, b))[0] ?? aimedAt;
}

/** What comes before the bang. */
async function arrive(event: EventOf<'burst'>, moment: Moment, spot: Spot) {
  const { view, aimedAt = event.at } = moment.scenery;
  if (event.how === 'accident' || event.how === 'timed' || !isOnBoard(moment.before, event.fighter)) return;
  if (event.how === 'strayed') frameSpots(moment, [figureOf(moment, event.fighter).spot, spot]);
  await deliver(moment, event, view.spotOf(aimedAt), above(spot, event.at === NOWHERE ? -PIT_PX : 8));
}

async function pourFlame(event: EventOf<'burst'>, moment: Moment) {
  const { view, pacer } = moment.scenery;
  const figure = figureOf(moment, event.fighter);
  figure.fire(view.spotOf(event.at), event.slot, { force: 0.5, rounds: 3 });
  detonate(moment, 'flame', figure.spot, { cells: event.cells, heart: figure.tipOf(event.slot) });
  await pacer.play(MS.rolling);
}

export async function goOff(event: EventOf<'burst'>, moment: Moment) {
  const { scenery, before } = moment;
  const { at, cells, fighter } = event;
  const arm = armIn(moment, event);
  const payload = (event.from === undefined && payloadOf(arm)) || 'frag';
  const origin = payload === 'flame' ? before.position[fighter] : (event.from ?? at);
  if (origin === NOWHERE) {
    if (scenery.aimedAt === undefined || event.how !== 'strayed') return;
    await arrive(event, moment, scenery.view.spotOf(nearestPit(before.terrain, scenery.aimedAt)));
    sound(moment, 'fall');
    return scenery.pacer.play(MS.lost);
  }
  const spot = scenery.view.spotOf(origin);
  if (payload === 'flame') await pourFlame(event, moment);
  else {
    await arrive(event, moment, spot);
    detonate(moment, payload, spot, { cells, size: arm.template?.size });
  }
  scenery.burstAt = origin;
  scenery.effects.marks.land(moment.traces);
  rock(moment, cells, spot, BURSTS[payload].force);
  if (payload !== 'smoke') await scenery.pacer.play(MS.spent);
}

/** The camera finds a charge while it is still there to be seen. */
export async function countDown({ charge }: EventOf<'chargeSpent'>, moment: Moment) {
  const spot = moment.scenery.view.spotOf(moment.before.charges[charge].at);
  await concludeAttack(moment);
  sound(moment, 'prime', spot);
  await Promise.all([frameSpots(moment, [spot]), moment.scenery.pacer.play(MS.fuse)]);
}

export async function showTrap({ at }: EventOf<'trapSet' | 'trapGone'>, moment: Moment) {
  const spot = moment.scenery.view.spotOf(at);
  sound(moment, 'prime', spot);
  await Promise.all([frameSpots(moment, [spot]), moment.scenery.pacer.play(MS.spent)]);
}

export async function placeCharge({ fighter, at }: EventOf<'chargePlaced'>, moment: Moment) {
  const spot = moment.scenery.view.spotOf(at);
  await concludeAttack(moment);
  frameSpots(moment, [spot], false);
  await figureOf(moment, fighter).tend(spot, MS.kneeling);
  sound(moment, 'prime', spot);
}
