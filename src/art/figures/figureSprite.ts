import { newBrush, ramp, rect, scoped } from '../paint';
import type { Appearance } from './appearance';
import { cutOut, type Sprite } from './cutOut';
import { drawDoll } from './doll';
import type { Loadout } from './loadout';
import type { Pose } from './skeleton';

/** Room for the widest swing, in figure units from the feet. */
const ROOM = { left: 170, right: 230, up: 290, down: 60 };

/** A posed fighter without a base, at `scale` pixels to the unit. */
export function paintFigure(appearance: Appearance, loadout: Loadout, pose: Pose, scale: number): Sprite {
  const brush = newBrush((ROOM.left + ROOM.right) * scale, (ROOM.up + ROOM.down) * scale);
  brush.setTransform(scale, 0, 0, scale, Math.round(ROOM.left * scale), Math.round(ROOM.up * scale));
  drawDoll(brush, appearance, loadout, pose);
  scoped(brush, () => {
    // Darker boots pull the eye up to the head and the weapon.
    brush.globalCompositeOperation = 'source-atop';
    rect(brush, -110, -80, 220, 110, ramp(brush, 0, -80, 0, 10, ['#0b0d1c00', '#0b0d1c24']));
  });
  return cutOut(brush, Math.max(2, scale * 1.6));
}
