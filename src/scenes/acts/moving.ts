import { project } from '../../art/projection';
import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import { type Cell, floorAt, NOWHERE, pieceAt, storeyOf, type Terrain } from '../../board/terrain';
import type { Floor } from '../../board/tiles';
import type { Gait } from '../figures/routes';
import { isInHerd } from './herd';
import { above, concludeAttack, figureOf, type Moment, rivalOf, sound } from './moment';
import { voiceOf } from './voices';

const FOOTFALLS: Record<Floor['id'], SoundName> = {
  air: 'step',
  plate: 'step',
  grating: 'stepMetal',
  sludge: 'stepSludge',
};
/** Ways of moving that go over or under whatever is in the way, and the cells between one noise and the next. */
const WAYS: Partial<Record<EventOf<'moved'>['gait'], { noise?: SoundName; every: number }>> = {
  drive: { noise: 'engine', every: 8 },
  fly: { noise: 'wings', every: 5 },
  tunnel: { every: 1 },
};
/** How long one of a herd has been moving when the next sets off. */
const HEAD_START_MS = 90;
const LANDING_MS = 160;
const AFTER_PLUNGE_MS = 700;

interface Leg {
  cell: Cell;
  gait: Gait;
}

/** A cell that is vaulted is never stood in, so it is no leg of its own. */
function legsOf(terrain: Terrain, start: Cell, path: readonly Cell[], gait: Gait) {
  const vaulted = (cell: Cell) => pieceAt(terrain, cell).passage === 'vault';
  return path.flatMap((cell, step): Leg[] => {
    const from = path[step - 1] ?? start;
    if (vaulted(cell)) return [];
    if (storeyOf(terrain, cell) !== storeyOf(terrain, from)) return [{ cell, gait: 'climb' }];
    return [{ cell, gait: vaulted(from) ? 'vault' : gait }];
  });
}

export function touchDown(moment: Moment, fighter: FighterId, landing: Cell, weight: number) {
  const { view, rig, effects, pacer } = moment.scenery;
  sound(moment, 'land', fighter);
  effects.impact(floorAt(moment.after.terrain, landing).id === 'sludge' ? 'splash' : 'dust', view.pointIn(landing));
  rig.shake(weight);
  return pacer.play(LANDING_MS);
}

async function hurl({ fighter, path }: EventOf<'moved'>, moment: Moment) {
  const landing = path[path.length - 1];
  const [figure, end] = [figureOf(moment, fighter), moment.scenery.view.spotOf(landing)];
  moment.scenery.rig.bringIntoView([above(figure.spot), above(end)]);
  await figureOf(moment, rivalOf(moment, fighter)).strike(figure.spot, 'heave');
  sound(moment, 'fall', fighter);
  await figure.tumble(end);
  await touchDown(moment, fighter, landing, 1);
}

function footfall(moment: Moment, { fighter, gait }: EventOf<'moved'>, leg: Leg, index: number) {
  const { effects } = moment.scenery;
  const foot = project(figureOf(moment, fighter).spot);
  const { id } = floorAt(moment.before.terrain, leg.cell);
  const way = WAYS[gait];
  if (!way) sound(moment, leg.gait === 'climb' || leg.gait === 'vault' ? leg.gait : FOOTFALLS[id], fighter);
  else if (way.noise && index % way.every === 0) sound(moment, way.noise, fighter);
  if (gait === 'fly') return;
  if (id === 'sludge') effects.impact('splash', foot);
  else if (way && index % 2 === 0) effects.impact('scuff', foot);
}

export async function walk(event: EventOf<'moved'>, moment: Moment) {
  const { fighter, gait, path } = event;
  const { scenery, before, after } = moment;
  const { view, rig, effects, troupe, pacer } = scenery;
  const figure = figureOf(moment, fighter);
  if (gait === 'hurled') return hurl(event, moment);
  await concludeAttack(moment);
  const pace = gait === 'walk' || gait === 'crawl' || gait === 'charge' ? gait : 'run';
  const legs = WAYS[gait]
    ? path.map((cell): Leg => ({ cell, gait: pace }))
    : legsOf(before.terrain, before.position[fighter], path, pace);
  if (!legs.length) return;
  const course = legs.map(({ cell, gait }) => ({ to: view.spotOf(cell), gait }));
  rig.bringIntoView([above(figure.spot), above(course[course.length - 1].to)]);
  if (before.carrier[fighter] !== null) sound(moment, 'mount', fighter);
  if (gait === 'charge') {
    const { charges } = voiceOf(figure);
    effects.impact('scuff', project(figure.spot));
    if (charges) sound(moment, charges, fighter);
  }
  const move = figure
    .travel(course, (index) => footfall(moment, event, legs[index], index))
    .then(() => (gait === 'charge' ? undefined : troupe.faceNearestEnemy(after, fighter)));
  if (gait === 'tunnel' || !isInHerd(before, fighter)) return move;
  troupe.herd.release(fighter, move);
  await pacer.play(HEAD_START_MS);
}

export async function fall({ fighter, over, landing, cost }: EventOf<'fell'>, moment: Moment) {
  const { view, rig, pacer } = moment.scenery;
  const figure = figureOf(moment, fighter);
  const jumps = cost > 0;
  const end = landing === NOWHERE ? { ...view.spotOf(over), storey: -1 } : view.spotOf(landing);
  moment.scenery.attack = undefined;
  rig.bringIntoView([above(figure.spot), above(end)]);
  await figure.teeter(end, jumps);
  sound(moment, jumps ? 'vault' : 'fall', fighter);
  await figure.fall(end, jumps);
  if (landing === NOWHERE) return pacer.dwell(AFTER_PLUNGE_MS);
  await touchDown(moment, fighter, landing, jumps ? 0.5 : 1);
}

export function leave({ fighter, how }: EventOf<'left'>, moment: Moment) {
  if (how === 'out' || moment.before.position[fighter] === NOWHERE) return;
  if (how === 'removed') return moment.scenery.troupe.showOne(moment.after, fighter);
  const figure = figureOf(moment, fighter);
  if (how === 'escaped') sound(moment, 'objective', fighter);
  else if (how !== 'retreated') sound(moment, voiceOf(figure).flees ?? 'panic', fighter);
  figure.flee();
  // A retreating gang runs together.
  return moment.scenery.pacer.play(how === 'retreated' ? 120 : 380);
}
