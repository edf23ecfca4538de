import { newBrush, ramp, rect, scoped } from '../../paint';
import type { Appearance } from '../appearance';
import { drawDoll } from '../doll';
import type { Loadout } from '../posing/loadout';
import { fallenOf, type Pose } from '../posing/skeleton';
import { cutOut, type Sprite } from './cutOut';

/** Room for the widest swing, in figure units from the feet. */
const ROOM = { left: 170, right: 230, up: 290, down: 60 };
const HALO = { colour: '#8fe4ff', reach: 14 };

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
  const sprite = cutOut(brush, Math.max(2, scale * 1.6));
  const shielded = appearance.gear?.some(({ id }) => id === 'refractor-field') && !fallenOf(pose);
  return shielded ? haloed(sprite, scale) : sprite;
}

function haloed({ picture, anchor }: Sprite, scale: number): Sprite {
  const margin = Math.ceil(HALO.reach * scale);
  const brush = newBrush(picture.width + margin * 2, picture.height + margin * 2);
  brush.shadowColor = HALO.colour;
  for (const blur of [margin * 0.8, margin * 0.3]) {
    brush.shadowBlur = blur;
    brush.drawImage(picture, margin, margin);
  }
  return { picture: brush.canvas, anchor: { x: anchor.x + margin, y: anchor.y + margin } };
}
