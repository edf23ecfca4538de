// Paint flat, get it isometric and lit: an easel skews 2D art onto a plane of the world and multiplies it by the light.
import { type Brush, newBrush, outline, scoped } from '../../paint';
import type { Site } from '../layout/site';
import { type Bounds, type Box, clamp, moved, TEXELS, toScreen, type Vector } from '../space';
import { applyLight } from './applyLight';
import type { Lighting } from './Lighting';

const FACES = {
  top: { across: [1, 0, 0], down: [0, 1, 0], normal: [0, 0, 1] },
  left: { across: [1, 0, 0], down: [0, 0, -1], normal: [0, 1, 0] },
  right: { across: [0, -1, 0], down: [0, 0, -1], normal: [1, 0, 0] },
  /** Square to the camera, a texel to a pixel. */
  upright: { across: [0.625, -0.625, 0], down: [0, 0, -1], normal: [0.5, 0.5, 0.7] },
} satisfies Record<string, Record<string, Vector>>;
export type Face = keyof typeof FACES;

/** Given its size in texels. */
export type Painting = (brush: Brush, width: number, height: number) => void;

/** Pixels between light samples, at a scale of 1. */
const LIGHT_STEP = 6;
const BLEED = 3;

export class Easel {
  readonly brush: Brush;
  /** How much extra neutral light falls on what is painted next. */
  fill = 0;
  private readonly left: number;
  private readonly top: number;

  constructor(
    readonly site: Site,
    private readonly lighting: Lighting,
    bounds: Bounds,
    private readonly scale: number,
  ) {
    this.left = Math.floor(bounds.left * scale);
    this.top = Math.floor(bounds.top * scale);
    this.brush = newBrush(bounds.right * scale - this.left, bounds.bottom * scale - this.top);
  }

  /** For whatever glows. `origin` is where the painting's (0, 0) goes. */
  unlit(face: Face, origin: Vector, paint: (brush: Brush) => void) {
    scoped(this.brush, () => {
      this.brush.setTransform(1, 0, 0, 1, -this.left, -this.top);
      this.brush.transform(...this.skew(face, origin));
      paint(this.brush);
    });
  }

  /** `width` and `height` are in cells. */
  lit(face: Face, origin: Vector, width: number, height: number, paint: Painting) {
    const skew = this.skew(face, origin);
    const [acrossX, acrossY, downX, downY, originX, originY] = skew;
    const extent = (start: number, across: number, down: number, least: number, size: number) => {
      const reaches = [0, across * width, down * height, across * width + down * height];
      const from = Math.floor(start + Math.min(...reaches) * TEXELS - BLEED * this.scale);
      const to = Math.ceil(start + Math.max(...reaches) * TEXELS + BLEED * this.scale);
      return [Math.max(least, from), Math.min(least + size, to)];
    };
    const [left, right] = extent(originX, acrossX, downX, this.left, this.brush.canvas.width);
    const [top, bottom] = extent(originY, acrossY, downY, this.top, this.brush.canvas.height);
    if (right <= left || bottom <= top) return;

    const sheet = newBrush(right - left, bottom - top);
    sheet.translate(-left, -top);
    sheet.transform(...skew);
    paint(sheet, width * TEXELS, height * TEXELS);

    const { across, down, normal } = FACES[face];
    const area = (acrossX * downY - acrossY * downX) * TEXELS;
    const pixels = sheet.getImageData(0, 0, right - left, bottom - top);
    applyLight(pixels, left, top, Math.ceil(LIGHT_STEP * this.scale), (x, y) => {
      const along = clamp(((x - originX) * downY - (y - originY) * downX) / area, 0.01, width - 0.01);
      const below = clamp(((y - originY) * acrossX - (x - originX) * acrossY) / area, 0.01, height - 0.01);
      const point = moved(origin, across[0] * along, across[1] * along + down[1] * below, down[2] * below);
      return this.lighting.at(point, normal, this.fill);
    });
    sheet.putImageData(pixels, 0, 0);
    this.brush.drawImage(sheet.canvas, left - this.left, top - this.top);
  }

  /** One of the two upright faces of a box that the camera sees. */
  side(face: 'left' | 'right', [x, y, z, width, length, height]: Box, paint: Painting) {
    if (face === 'left') this.lit(face, [x, y + length, z + height], width, height, paint);
    else this.lit(face, [x + width, y + length, z + height], length, height, paint);
  }

  cuboid(box: Box, left: Painting, top = left, right = left) {
    const [x, y, z, width, length, height] = box;
    this.side('left', box, left);
    this.side('right', box, right);
    this.lit('top', [x, y, z + height], width, length, top);
  }

  /** A lit drawing square to the camera, in pixels, with (0, 0) at its foot. */
  figure(foot: Vector, halfWidth: number, height: number, paint: (brush: Brush) => void) {
    const aside = (halfWidth / TEXELS) * FACES.upright.across[0];
    const origin = moved(foot, -aside, aside, height / TEXELS);
    this.lit('upright', origin, (halfWidth * 2) / TEXELS, (height + halfWidth * 0.6) / TEXELS, (brush) => {
      brush.translate(halfWidth, height);
      paint(brush);
    });
  }

  /** Draws one line of ink round all that has been painted. */
  ink() {
    outline(this.brush, this.scale);
  }

  private skew(face: Face, origin: Vector) {
    const [across, down] = [FACES[face].across, FACES[face].down].map(toScreen);
    const { x, y } = toScreen(origin);
    const texel = this.scale / TEXELS;
    return [
      across.x * texel,
      across.y * texel,
      down.x * texel,
      down.y * texel,
      x * this.scale,
      y * this.scale,
    ] as const;
  }
}
