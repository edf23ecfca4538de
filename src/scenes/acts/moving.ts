import { project } from '../../art/projection';
import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import { type Cell, floorAt, NOWHERE, pieceAt, storeyOf, type Terrain } from '../../board/terrain';
import type { Floor } from '../../board/tiles';
import type { Gait } from '../figures/routes';
import { above, concludeAttack, figureOf, type Moment, rivalOf, sound } from './moment';

const FOOTFALLS: Record<Floor['id'], SoundName> = {
  air: 'step',
  plate: 'step',
  grating: 'stepMetal',
  sludge: 'stepSludge',
};
const LANDING_MS = 160;
const AFTER_PLUNGE_MS = 700;

/** A cell that is vaulted is never stood in, so it is no leg of its own. */
function legsOf(terrain: Terrain, start: Cell, path: readonly Cell[], gait: Gait) {
  const vaulted = (cell: Cell) => pieceAt(terrain, cell).passage === 'vault';
  return path.flatMap((cell, step): { cell: Cell; gait: Gait }[] => {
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

export async function walk(event: EventOf<'moved'>, moment: Moment) {
  const { fighter, gait } = event;
  const { terrain, position } = moment.before;
  const { view, rig, effects, troupe } = moment.scenery;
  const figure = figureOf(moment, fighter);
  if (gait === 'hurled') return hurl(event, moment);
  await concludeAttack(moment);
  const legs = legsOf(
    terrain,
    position[fighter],
    event.path,
    gait === 'walk' || gait === 'crawl' || gait === 'charge' ? gait : 'run',
  ).map((leg) => ({
    ...leg,
    to: view.spotOf(leg.cell),
  }));
  if (!legs.length) return;
  rig.bringIntoView([above(figure.spot), above(legs[legs.length - 1].to)]);
  if (gait === 'charge') effects.impact('scuff', project(figure.spot));
  await figure.travel(legs, (index) => {
    const leg = legs[index];
    const { id } = floorAt(terrain, leg.cell);
    sound(moment, leg.gait === 'climb' || leg.gait === 'vault' ? leg.gait : FOOTFALLS[id], fighter);
    if (id === 'sludge') effects.impact('splash', project(figure.spot));
  });
  if (gait !== 'charge') troupe.faceNearestEnemy(moment.after, fighter);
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
  if (how !== 'retreated') sound(moment, 'panic', fighter);
  figureOf(moment, fighter).flee();
  // A retreating gang runs together.
  return moment.scenery.pacer.play(how === 'retreated' ? 120 : 380);
}
