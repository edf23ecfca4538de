import type { Weapon } from '../../../content/items';
import type { Livery } from '../../../content/look';
import { newBrush } from '../../paint';
import { coloursOf } from '../drawing/colours';
import { itemOf } from '../weapons/catalogue';
import { cutOut } from './cutOut';

/** Room for the largest weapon, in figure units; (x, y) is the grip. */
const ROOM = { width: 230, height: 130, x: 70, y: 65 };
/** A knife should not look as long as a rifle, so nothing is magnified more than this length would be. */
const SHORTEST_FIT = 96;

const OVERSAMPLE = 1.5;

/** A weapon side on, at `scale` pixels to the unit. It is drawn in the detail that suits `shownAt`. */
export function paintWeapon(weapon: Weapon, livery: Livery, scale: number, outline: number, shownAt = scale) {
  const draft = newBrush(ROOM.width * scale, ROOM.height * scale);
  draft.setTransform(scale, 0, 0, scale, ROOM.x * scale, ROOM.y * scale);
  itemOf(weapon, 0).part(draft, coloursOf(livery, shownAt));
  return cutOut(draft, outline);
}

/** A weapon side on, centred and whole. */
export function paintWeaponIcon(weapon: Weapon, livery: Livery, width: number, height: number): OffscreenCanvas {
  const largest = width / SHORTEST_FIT;
  const scale = Math.min(largest, height / 30) * OVERSAMPLE;
  const { picture } = paintWeapon(weapon, livery, scale, scale * 0.8, scale / OVERSAMPLE);
  const fit = Math.min((width - 2) / picture.width, (height - 2) / picture.height, largest / scale);
  const [fittedWidth, fittedHeight] = [picture.width * fit, picture.height * fit];
  const brush = newBrush(width, height);
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(picture, (width - fittedWidth) / 2, (height - fittedHeight) / 2, fittedWidth, fittedHeight);
  return brush.canvas;
}
