import { creatureOf } from '../../creatures/catalogue';
import { newBrush, outline } from '../../paint';
import type { Appearance } from '../appearance';
import { coloursOf } from '../drawing/colours';
import { modelOf } from '../model';
import { loadoutOf } from '../posing/loadout';
import { standing } from '../posing/poses';

/** The square that is shown, in figure units from the middle of the skull. */
const VIEW = { left: -52, top: -49, size: 102 };
const UNARMED = loadoutOf([], []);

/** Head and shoulders, facing right. */
export function paintPortrait(appearance: Appearance, size: number): OffscreenCanvas {
  const brush = newBrush(size, size);
  const { portrait } = creatureOf(appearance.look) ?? {};
  const view = portrait
    ? { left: portrait.x - portrait.size / 2, top: portrait.y - portrait.size / 2, size: portrait.size }
    : VIEW;
  const scale = size / view.size;
  const pose = { ...standing(UNARMED, appearance.livery.style), lean: 0 };
  const { head, part } = modelOf(appearance, UNARMED, pose);
  brush.setTransform(scale, 0, 0, scale, -(head.x + view.left) * scale, -(head.y + view.top) * scale);
  part(brush, coloursOf(appearance.livery, scale, appearance.look));
  outline(brush, Math.max(1, scale * 1.2));
  return brush.canvas;
}
