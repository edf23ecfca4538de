// Words and fighters' tokens, for pictures that are posted. Sizes suit a picture that a forum shows at half its width.
import type { Setup } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import { SIDE_SHAPES } from '../../content/look';
import { BASE_RADIUS, BASE_SQUASH, baseOutline } from '../figures/pictures/base';
import { type Brush, PALETTE, path, scoped, tone } from '../paint';
import type { Point } from '../projection';

/** The width that sizes are given for. */
export const USUAL_WIDTH = 1600;
/** With more fighters than this, a tag has room only for a number, and the key is set small. */
export const CROWD = 30;
export const INKS = { bright: '#ffffff', soft: '#b4c4c7', amber: '#ffc24a', bad: '#ff7263', panel: '#0d161b' };

interface Lettering {
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** A dark edge, for words over a picture. */
  edged?: boolean;
  /** Longer words are narrowed to this. */
  within?: number;
  plain?: boolean;
}

const fontOf = ({ size, plain }: Lettering) => (plain ? `500 ${size}px Barlow` : `700 ${size}px "Barlow Condensed"`);

export function widthOf(brush: Brush, words: string, lettering: Lettering) {
  brush.font = fontOf(lettering);
  return Math.min(brush.measureText(words).width, lettering.within ?? Number.POSITIVE_INFINITY);
}

export function letter(brush: Brush, words: string, { x, y }: Point, lettering: Lettering) {
  const { size, colour = INKS.bright, align = 'center', edged, within } = lettering;
  Object.assign(brush, { font: fontOf(lettering), textAlign: align, textBaseline: 'middle', fillStyle: colour });
  Object.assign(brush, { strokeStyle: PALETTE.ink, lineWidth: size / 4.5 });
  if (edged) brush.strokeText(words, x, y, within);
  brush.fillText(words, x, y, within);
}

export const shortened = (words: string, most: number) =>
  [...words].length > most
    ? `${[...words]
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : words;

export const sideColour = ({ sides }: Setup, side: number) => tone(sides[side].livery.base, 0.25);

/** A fighter's number, on its side's shape and colour. One who is not standing is dark. */
export function paintToken(brush: Brush, setup: Setup, world: World, id: FighterId, at: Point, radius: number) {
  const side = world.side[id];
  const colour = sideColour(setup, side);
  const standing = world.body[id].state === 'standing';
  scoped(brush, () => {
    brush.translate(at.x, at.y);
    brush.scale(radius / BASE_RADIUS, radius / BASE_RADIUS / BASE_SQUASH);
    path(brush, baseOutline(SIDE_SHAPES[side], 1.14), standing ? PALETTE.ink : colour);
    path(brush, baseOutline(SIDE_SHAPES[side]), standing ? colour : PALETTE.ink);
  });
  const lettering = { size: radius * 1.4, within: radius * 1.4, colour: standing ? PALETTE.ink : colour };
  letter(brush, String(id + 1), { x: at.x, y: at.y + radius * 0.04 }, lettering);
}
