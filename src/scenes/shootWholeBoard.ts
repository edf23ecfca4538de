// Photographs a whole board on a stage of its own, so that the player's view is untouched and nothing in it can show.
import type { Plate } from '../art/chart/lettered';
import { clamp, steps } from '../art/numbers';
import { newBrush } from '../art/paint';
import { type Point, project, STOREY_PX, TILE_HEIGHT, TILE_WIDTH } from '../art/projection';
import { turnedSize } from '../art/turning';
import type { BattleEvent } from '../battle/events';
import type { Setup } from '../battle/setup';
import type { World } from '../battle/world';
import { canStand, type Terrain } from '../board/terrain';
import { openStage } from './openStage';
import type { Stage } from './Stage';

/** In pixels of the photograph. */
const WIDTH = { least: 1400, most: 3200 };
const USUAL_ZOOM = 0.66;
/** In pixels of the projection: room for the rulers, and for a fighter's head and name. */
const MARGIN = { aside: TILE_WIDTH * 0.6, below: TILE_HEIGHT * 1.4, above: STOREY_PX * 1.2 };

function framingOf(terrain: Terrain, quarter: number) {
  const { width: across, height: down } = turnedSize(terrain, quarter);
  const left = project({ x: 0, y: down, storey: 0 }).x - MARGIN.aside;
  const right = project({ x: across, y: 0, storey: 0 }).x + MARGIN.aside;
  const top = project({ x: 0, y: 0, storey: terrain.storeys - 1 }).y - MARGIN.above;
  const bottom = project({ x: across, y: down, storey: 0 }).y + MARGIN.below;
  const width = Math.round(clamp((right - left) * USUAL_ZOOM, WIDTH.least, WIDTH.most));
  const zoom = width / (right - left);
  return {
    width,
    height: Math.round((bottom - top) * zoom),
    zoom,
    middle: { x: (left + right) / 2, y: (top + bottom) / 2 },
  };
}

/** Holds the camera on a shot until all that it shows has been baked. */
const baked = (stage: Stage, hasTurned: () => boolean, aim: () => void, stop: AbortSignal) =>
  new Promise<void>((done, fail) => {
    stop.throwIfAborted();
    stop.addEventListener('abort', () => fail(stop.reason));
    stage.ready.catch(fail);
    let steadyFrames = 0;
    aim();
    stage.onFrame = () => {
      aim();
      steadyFrames = hasTurned() && stage.sharp ? steadyFrames + 1 : 0;
      // The first frame may still be of the last shot.
      if (steadyFrames > 1) done();
    };
  });

/** `events` are those that led to the world, and leave their marks on the floor. */
export async function shootWholeBoard(
  setup: Setup,
  world: World,
  events: readonly BattleEvent[],
  quarter: number,
  stop: AbortSignal,
): Promise<Plate> {
  const { width, height, zoom, middle } = framingOf(world.terrain, quarter);
  const density = devicePixelRatio;
  const studio = document.body.appendChild(document.createElement('div'));
  Object.assign(studio.style, {
    position: 'fixed',
    right: '100%',
    bottom: '100%',
    visibility: 'hidden',
    width: `${width / density}px`,
    height: `${height / density}px`,
  });
  const { stage, close, photograph } = await openStage(studio, setup, world);
  try {
    const { rig, view, scenery } = stage;
    stage.pacer.calm = true;
    stage.show(world);
    scenery.effects.marks.recall(setup, events);
    for (let turns = 0; turns < quarter; turns++) stage.turnView(1);
    const aim = () => {
      rig.zoom = zoom / density;
      rig.lookAt(middle);
    };
    await baked(stage, () => view.quarter === quarter, aim, stop);
    const brush = newBrush(width, height);
    brush.drawImage(photograph(), 0, 0, width, height);
    const place = (point: Point) => ({
      x: (point.x - middle.x) * zoom + width / 2,
      y: (point.y - middle.y) * zoom + height / 2,
    });
    return {
      brush,
      zoom,
      at: (spot) => place(project(view.toView(spot))),
      heads: world.fighter.map((_, id) => place(stage.pointOf(id, 'top'))),
      open: openCells(stage, world.terrain),
    };
  } finally {
    close();
    studio.remove();
  }
}

/** The cells whose floors can be seen, with no other floor or figure in the way. */
function openCells(stage: Stage, terrain: Terrain) {
  const { rig, view } = stage;
  return steps(0, terrain.floors.length).filter((cell) => {
    if (!canStand(terrain, cell)) return false;
    const seen = stage.pickAt(rig.toScreen(view.pointIn(cell)));
    return seen.cell === cell && seen.fighter === undefined;
  });
}
