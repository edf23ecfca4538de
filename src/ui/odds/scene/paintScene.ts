import type { Appearance } from '../../../art/figures/appearance';
import { modelOf } from '../../../art/figures/model';
import { BOARD_DETAIL, baseSprite, statureOf } from '../../../art/figures/pictures/boardFigure';
import type { Sprite } from '../../../art/figures/pictures/cutOut';
import { paintFigure } from '../../../art/figures/pictures/figureSprite';
import { loadoutOf } from '../../../art/figures/posing/loadout';
import { type Brush, glow, line, newBrush, rect, scoped } from '../../../art/paint';
import { depth, type Point, project } from '../../../art/projection';
import type { Terms } from '../../../present/trials';
import type { Frame } from '../../../scenes/figures/frame';
import { type Backdrop, DETAIL, type Layer, STANDS, VIEW } from './backdrop';

export const SCENE = { width: (VIEW.right - VIEW.left) * DETAIL, height: (VIEW.bottom - VIEW.top) * DETAIL };

/** The target's cell in a fight. */
const CLOSE = { x: 4, y: 3 };
const CHEST_PX = 52;

export interface Actor extends Pick<Frame, 'pose' | 'held'> {
  appearance: Appearance;
}

function drawActor(brush: Brush, { appearance, pose, held }: Actor, { x, y }: Point, facing: number) {
  const draw = ({ picture, anchor }: Sprite) => brush.drawImage(picture, -anchor.x, -anchor.y);
  const scale = statureOf(appearance, pose) * BOARD_DETAIL;
  const body = paintFigure(appearance, loadoutOf(appearance.weapons, held), pose, scale);
  // The tallest beasts are shrunk to stay in the picture.
  const size = Math.min(1 / BOARD_DETAIL, (y - VIEW.top) / body.anchor.y);
  scoped(brush, () => {
    brush.translate(x, y);
    brush.scale(facing * size, size);
    draw(baseSprite(appearance, false));
    draw(body);
  });
}

const chestOf = ({ appearance, pose, held }: Actor) =>
  modelOf(appearance, loadoutOf(appearance.weapons, held), pose).chest.y * statureOf(appearance, pose);

function drawLayer(brush: Brush, { bounds, picture, additive }: Layer) {
  scoped(brush, () => {
    if (additive) brush.globalCompositeOperation = 'lighter';
    brush.drawImage(picture, bounds.left, bounds.top, picture.width / DETAIL, picture.height / DETAIL);
  });
}

export function paintScene(backdrop: Backdrop | undefined, [attacker, target]: Actor[], terms: Terms, aiming: boolean) {
  const { range, cover, smoke, context } = terms;
  const brush = newBrush(SCENE.width, SCENE.height);
  brush.setTransform(DETAIL, 0, 0, DETAIL, -VIEW.left * DETAIL, -VIEW.top * DETAIL);
  const cell = range === 'melee' ? CLOSE : STANDS[range];
  const spot = { x: cell.x + 0.5, y: cell.y + 0.5, storey: 0 };
  const feet = project(spot);
  const layers = [...(backdrop?.yard ?? []), ...((range !== 'melee' && backdrop?.covers[range][cover]) || [])];
  layers.sort((a, b) => a.depth - b.depth);
  const inFront = (layer: Layer) => layer.depth > depth.standing(spot);

  for (const layer of layers) if (!inFront(layer)) drawLayer(brush, layer);
  if (context?.conditions.includes('night') && range !== 'melee')
    rect(brush, VIEW.left, VIEW.top, SCENE.width, SCENE.height, '#020617a8');
  if (aiming) {
    const path = `M${60 - feet.x},${feet.y - CHEST_PX}L${feet.x},${feet.y + chestOf(target)}`;
    line(brush, path, '#ff443655', 4);
    line(brush, path, '#ffb3a8', 1);
  }
  drawActor(brush, target, feet, -1);
  drawActor(brush, attacker, { ...feet, x: -feet.x }, 1);
  for (const layer of layers) if (inFront(layer)) drawLayer(brush, layer);
  if (smoke)
    for (const across of [-48, -16, 20, 50]) glow(brush, across, feet.y - 24 - (across % 7) * 4, 62, '#b9c4c6', 0.6);
  return brush.canvas;
}
