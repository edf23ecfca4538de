import { newBrush, onPaint, ramp, rect } from '../../paint';
import type { Appearance } from '../appearance';
import { coloursOf } from '../drawing/colours';
import type { Part } from '../drawing/parts';
import { type Model, modelOf, type Staging } from '../model';
import type { Loadout } from '../posing/loadout';
import { fallenOf, type Pose } from '../posing/skeleton';
import { cutOut, type Sprite } from './cutOut';

/** Room for the widest swing, in figure units from the feet. */
const ROOM = { left: 170, right: 230, up: 290, down: 100 };
const CREATURE_ROOM = { left: 250, right: 290, up: 350, down: 130 };
const HALO = { colour: '#8fe4ff', reach: 14 };

function draft({ livery, look }: Appearance, part: Part, scale: number, room: typeof ROOM) {
  const brush = newBrush((room.left + room.right) * scale, (room.up + room.down) * scale);
  brush.setTransform(scale, 0, 0, scale, Math.round(room.left * scale), Math.round(room.up * scale));
  part(brush, coloursOf(livery, scale, look));
  // Darker boots pull the eye up to the head and the weapon.
  onPaint(brush, () => {
    rect(
      brush,
      -room.left,
      -80,
      room.left + room.right,
      80 + room.down,
      ramp(brush, 0, -80, 0, 10, ['#0b0d1c00', '#0b0d1c24']),
    );
  });
  return brush;
}

/** The part of a mount that is drawn again over its riders. */
export const paintScreen = (appearance: Appearance, part: Part, scale: number) =>
  cutOut(draft(appearance, part, scale, CREATURE_ROOM), 0);

/** A posed fighter without a base, at `scale` pixels to the unit. */
export const paintFigure = (appearance: Appearance, loadout: Loadout, pose: Pose, scale: number, staging?: Staging) =>
  paintModel(appearance, modelOf(appearance, loadout, pose, staging), pose, scale);

export function paintModel(appearance: Appearance, { part }: Model, pose: Pose, scale: number): Sprite {
  const brush = draft(appearance, part, scale, appearance.look.species ? CREATURE_ROOM : ROOM);
  const sprite = cutOut(brush, Math.max(2, scale * 1.6));
  const shielded = appearance.gear?.some(({ id }) => id.endsWith('field')) && !fallenOf(pose);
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
