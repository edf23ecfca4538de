// A turn is a cut, dressed as a swing: the old picture twists away and fades while the new one twists into place.
import type Phaser from 'phaser';
import { type Point, TILE_HEIGHT, TILE_WIDTH } from '../../art/projection';
import { photograph } from '../photograph';

const SWING_MS = 340;
/** Only the floor can really be twisted like this. Any further, and walls would be seen to lean. */
const TWIST_DEGREES = 11;
/** Keeps the picture's edges off the screen. */
const SWELL = 1.12;
const SQUASH = TILE_HEIGHT / TILE_WIDTH;

const twisted = (share: number) =>
  `scaleY(${SQUASH}) rotate(${share * TWIST_DEGREES}deg) scaleY(${1 / SQUASH}) scale(${share ? SWELL : 1})`;

/** Call it just before the cut. `pivot` is a screen point. The browser runs it, so it stays smooth during baking. */
export function swing(game: Phaser.Game, step: 1 | -1, pivot: Point) {
  const { canvas } = game;
  const parting = photograph(game);
  Object.assign(parting.style, { position: 'absolute', inset: '0', pointerEvents: 'none' });
  canvas.after(parting);

  const transformOrigin = Array(2).fill(`${pivot.x}px ${pivot.y}px`);
  const timing = { duration: SWING_MS, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };
  canvas.animate({ transformOrigin, transform: [twisted(-step), twisted(0)] }, timing);
  const leaving = parting.animate(
    { transformOrigin, transform: [twisted(0), twisted(step)], opacity: [1, 0.85, 0.1, 0] },
    { ...timing, fill: 'forwards' },
  );
  leaving.onfinish = () => parting.remove();
}
