// The palette's pictures: each floor and piece, stood on a sample board and baked in the battle's art.
import { newBrush, scoped } from '../../../art/paint';
import { project, TILE_HEIGHT, TILE_WIDTH } from '../../../art/projection';
import type { Part } from '../../../art/terrain/layout/part';
import { layOutParts } from '../../../art/terrain/layout/parts';
import { findStreams } from '../../../art/terrain/layout/streams';
import { STOREY } from '../../../art/terrain/space';
import { cellAt } from '../../../board/terrain';
import type { Theme } from '../../../content/level';
import { painted } from '../model/edits';
import { BUILDING, FLOOR_PAINTS, type Paint, PIECE_PAINTS } from '../model/paints';
import { blankSketch, fileOf } from '../model/sketch';
import { drawLiquids } from './liquids';
import { drawBaked, Studio, siteOf } from './Studio';

export const SWATCH_PX = 96;
const [PITCH, TO_A_ROW] = [3, 6];
const SAMPLES = [...FLOOR_PAINTS, BUILDING, ...PIECE_PAINTS].map((paint, place) => ({
  paint,
  x: 2 + (place % TO_A_ROW) * PITCH,
  y: 2 + Math.floor(place / TO_A_ROW) * PITCH,
}));

function standsIn({ body, subject }: Part, x: number, y: number) {
  const at = subject.kind === 'flame' ? subject.at : body && [body[0] + body[3] / 2, body[1] + body[4] / 2, body[2]];
  if (!at || subject.kind === 'lamp' || (subject.kind === 'wallTop' && subject.cut)) return false;
  return Math.floor(at[0]) === x && Math.floor(at[1]) === y && at[2] <= STOREY;
}

async function bakeSwatches(theme: Theme) {
  const sample = SAMPLES.reduce(
    (sketch, { paint, x, y }) => painted(sketch, [cellAt(sketch.terrain, x, y, 0)], paint),
    { ...blankSketch(), theme },
  );
  const site = siteOf(fileOf(sample), sample.terrain);
  const parts = layOutParts(site).sort((a, b) => a.depth - b.depth);
  const studio = new Studio();
  const swatches = new Map<Paint, OffscreenCanvas>();
  for (const { paint, x, y } of SAMPLES) {
    const back = project({ x, y, storey: 0 });
    const [left, right, bottom] = [back.x - TILE_WIDTH / 2, back.x + TILE_WIDTH / 2, back.y + TILE_HEIGHT];
    const chunk = { left, top: back.y, right, bottom };
    const own = parts.filter((part) => standsIn(part, x, y));
    const tile: Part = { subject: { kind: 'ground', chunk }, bounds: chunk, depth: 0, storey: 0 };
    const [ground, ...standing] = await studio.bake(site, [tile, ...own], 1);
    const side = Math.max(TILE_WIDTH, ...own.map(({ bounds }) => bottom - bounds.top));
    const brush = newBrush(SWATCH_PX, SWATCH_PX);
    brush.scale(SWATCH_PX / side, SWATCH_PX / side);
    brush.translate(side / 2 - back.x, side - bottom - (paint.floor ? TILE_HEIGHT / 4 : 0));
    const waist = back.y + TILE_HEIGHT / 2;
    scoped(brush, () => {
      brush.clip(new Path2D(`M${back.x},${back.y}L${right},${waist}L${back.x},${bottom}L${left},${waist}Z`));
      drawLiquids(brush, findStreams(site));
      drawBaked(brush, ground);
    });
    for (const baked of standing) drawBaked(brush, baked);
    swatches.set(paint, brush.canvas);
  }
  studio.close();
  return swatches;
}

const baked = new Map<Theme, ReturnType<typeof bakeSwatches>>();

export function swatchesFor(theme: Theme) {
  const swatches = baked.get(theme) ?? bakeSwatches(theme);
  baked.set(theme, swatches);
  return swatches;
}
