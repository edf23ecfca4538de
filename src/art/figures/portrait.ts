import { newBrush, outline } from '../paint';
import type { Appearance } from './appearance';
import { drawDoll } from './doll';
import { loadoutOf } from './loadout';
import { standing } from './poses';

/** The square that is shown, in figure units. */
const VIEW = { left: -47, top: -209, size: 102 };
const UNARMED = loadoutOf([], []);

/** Head and shoulders, facing right. */
export function paintPortrait(appearance: Appearance, size: number): OffscreenCanvas {
  const brush = newBrush(size, size);
  const scale = size / VIEW.size;
  brush.setTransform(scale, 0, 0, scale, -VIEW.left * scale, -VIEW.top * scale);
  drawDoll(brush, appearance, UNARMED, { ...standing(UNARMED, appearance.livery.style), lean: 0 });
  outline(brush, Math.max(1, scale * 1.2));
  return brush.canvas;
}
