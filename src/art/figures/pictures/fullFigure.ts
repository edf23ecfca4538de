import { clamp } from '../../numbers';
import { newBrush } from '../../paint';
import type { Appearance } from '../appearance';
import { loadoutOf } from '../posing/loadout';
import { standing } from '../posing/poses';
import { drawBase } from './base';
import { BASE_SCALE, statureOf } from './boardFigure';
import { paintFigure } from './figureSprite';

/** In figure units; (x, y) is the middle of the base. */
const FRAME = { width: 300, height: 280, x: 148, y: 224 };
export const FULL_FIGURE_ASPECT = FRAME.width / FRAME.height;

/** A fighter on a base, facing right. */
export function paintFullFigure(appearance: Appearance, held: readonly number[], height: number): OffscreenCanvas {
  const scale = height / FRAME.height;
  const loadout = loadoutOf(appearance.weapons, held);
  const pose = standing(loadout, appearance.livery.style);
  const { picture, anchor } = paintFigure(
    appearance,
    loadout,
    pose,
    (scale * statureOf(appearance, pose)) / BASE_SCALE,
  );
  const brush = newBrush(height * FULL_FIGURE_ASPECT, height);
  const { width } = brush.canvas;
  const y = Math.round(FRAME.y * scale);
  // A long reach moves the figure aside, and shrinks it only if that is not enough.
  const fit = Math.min(1, width / picture.width, y / anchor.y, (height - y) / Math.max(1, picture.height - anchor.y));
  const x = Math.round(clamp(FRAME.x * scale, anchor.x * fit, width - (picture.width - anchor.x) * fit));
  const baseScale = scale * (appearance.look.species ? fit : 1);
  brush.setTransform(baseScale, 0, 0, baseScale, x, y);
  drawBase(brush, appearance);
  brush.setTransform(fit, 0, 0, fit, x, y);
  brush.drawImage(picture, -anchor.x, -anchor.y);
  return brush.canvas;
}
