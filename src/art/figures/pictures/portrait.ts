import { newBrush, outline } from '../../paint';
import type { Appearance } from '../appearance';
import { physiqueOf } from '../body/physique';
import { drawDoll } from '../doll';
import { loadoutOf } from '../posing/loadout';
import { standing } from '../posing/poses';
import { skeletonOf } from '../posing/skeleton';

/** The square that is shown, in figure units from the middle of the skull. */
const VIEW = { left: -52, top: -49, size: 102 };
const UNARMED = loadoutOf([], []);

/** Head and shoulders, facing right. */
export function paintPortrait(appearance: Appearance, size: number): OffscreenCanvas {
  const brush = newBrush(size, size);
  const scale = size / VIEW.size;
  const pose = { ...standing(UNARMED, appearance.livery.style), lean: 0 };
  const { head } = skeletonOf(pose, UNARMED, physiqueOf(appearance, pose));
  brush.setTransform(scale, 0, 0, scale, -(head.x + VIEW.left) * scale, -(head.y + VIEW.top) * scale);
  drawDoll(brush, appearance, UNARMED, pose);
  outline(brush, Math.max(1, scale * 1.2));
  return brush.canvas;
}
