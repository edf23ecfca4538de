// Getting a missile of any kind to its mark, and setting it off there.
import { raised } from '../../art/geometry';
import { depth, type Point, project, type Spot, TILE_WIDTH } from '../../art/projection';
import type { FighterId } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { byStorey, diamondOf } from '../cellShapes';
import { looseWeapon } from '../effects/pictures';
import { BURSTS } from '../effects/weapons/bursts';
import { FAMILIES, soundOf } from '../effects/weapons/families';
import { AFTERGLOW, type Flight, rocket, shell, thrown } from '../effects/weapons/flights';
import { deliveryOf, familyOf, type Payload } from '../effects/weapons/ordnance';
import { armIn, figureOf, type Moment, sound } from './moment';

interface Use {
  fighter: FighterId;
  slot: number;
}

/** Across the screen, for a radius of one cell. */
const PX_PER_CELL = TILE_WIDTH / Math.SQRT2;
const CELL_FLASH_MS = 700;
const HEART_PX = 16;
/** A thrower's hand stays empty while the dice say what the blade did. */
const EMPTY_HANDED_MS = 1600;

export function makeReady(moment: Moment, use: Use, target: Spot, hold?: number) {
  const figure = figureOf(moment, use.fighter);
  if (deliveryOf(armIn(moment, use)) === 'thrown') figure.windUp(target, use.slot);
  else figure.aim(target, use.slot, hold);
}

function fly({ scenery }: Moment, { ms, effect }: Flight) {
  scenery.effects.play(ms * AFTERGLOW, effect);
  return scenery.pacer.play(ms);
}

/** The fighter points at `target`, and the missile ends at `end`. It ends as the missile lands. */
export async function deliver(moment: Moment, use: Use, target: Spot, end: Point) {
  const { effects, rig } = moment.scenery;
  const [arm, figure] = [armIn(moment, use), figureOf(moment, use.fighter)];
  const family = familyOf(arm);
  const { force, rounds = 1 } = FAMILIES[family];
  const delivery = deliveryOf(arm);
  if (delivery === 'thrown') {
    const explosive = arm.kind === 'explosive';
    figure.toss(target, use.slot, explosive ? undefined : EMPTY_HANDED_MS);
    sound(moment, explosive ? 'grenade' : 'swing', use.fighter);
    const hand = figure.tipOf(use.slot);
    await fly(moment, thrown(hand, end, looseWeapon(figure.appearance, arm.host), explosive));
    if (!explosive && !moment.traces.stray) effects.blow(family, hand, end);
    return;
  }
  figure.fire(target, use.slot, { force, rounds });
  sound(moment, soundOf(family), use.fighter);
  if (force > 1.3) rig.shake(force * 0.3);
  const muzzle = figure.tipOf(use.slot);
  if (delivery === 'direct') return effects.shot(family, muzzle, end);
  effects.muzzle(family, muzzle, end);
  return fly(moment, (delivery === 'rocket' ? rocket : shell)(muzzle, end));
}

function flashCells({ scenery: { effects, view } }: Moment, cells: readonly Cell[], colour: string) {
  for (const { storey, own } of byStorey(view.terrain, cells)) {
    const tiles = own.map((cell) => diamondOf(view, cell, 0.46));
    effects.play(
      CELL_FLASH_MS,
      (pad, progress) => {
        for (const tile of tiles) pad.polygon(tile, colour, 0.5 * (1 - progress ** 2) * pad.brightness);
      },
      depth.floorMarks(storey) + 2,
    );
  }
}

/** `size` is the radius in cells, and `heart` is where it starts, if not just above the floor. */
export function detonate(
  moment: Moment,
  payload: Payload,
  spot: Spot,
  { cells = [], size = 0, heart }: { cells?: readonly Cell[]; size?: number; heart?: Point },
) {
  const { effects, view, rig } = moment.scenery;
  const { ms, effect, colour, force, sound: noise } = BURSTS[payload];
  const foot = project(spot);
  const reach = Math.max(1, size) * PX_PER_CELL;
  sound(moment, noise, spot);
  flashCells(moment, cells, colour);
  effects.play(
    ms,
    effect({ heart: heart ?? raised(foot, HEART_PX), foot, reach, cells: cells.map((cell) => view.pointIn(cell)) }),
  );
  rig.shake(force * 0.8);
}
