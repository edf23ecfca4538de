// Paint flat, get it isometric and lit: an easel skews 2D art onto a plane of the world and multiplies it by the light.
import { SIDES } from '../../../board/terrain';
import type { Bounds } from '../../geometry';
import { clamp } from '../../numbers';
import { type Brush, PALETTE, rect, scoped } from '../../paint';
import type { Site } from '../layout/site';
import { type Box, moved, TEXELS, toScreen, turnedVector, type Vector } from '../space';
import { applyGrime } from './applyGrime';
import { applyLight } from './applyLight';
import { blankSheet } from './blankSheet';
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
const LIGHT_STEP = 7;
const BLEED = 3;

/** How a surface is treated once it is painted. */
export interface Finish {
  /** Extra neutral light, which lifts what a player can use out of the scenery. */
  fill: number;
  grime: number;
  /** Small things take smaller patches of grime. */
  small?: boolean;
}

export class Easel {
  private readonly brush: Brush;
  /** For whatever is painted next. */
  finish: Finish = { fill: 0, grime: 0 };
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly height: number;

  constructor(
    readonly site: Site,
    private readonly lighting: Lighting,
    bounds: Bounds,
    private readonly scale: number,
  ) {
    this.left = Math.floor(bounds.left * scale);
    this.top = Math.floor(bounds.top * scale);
    this.width = Math.ceil(bounds.right * scale) - this.left;
    this.height = Math.ceil(bounds.bottom * scale) - this.top;
    this.brush = blankSheet('picture', this.width, this.height);
  }

  /** Takes a floor's texels from the unturned board to this view. */
  get fromBoard() {
    const { board, quarter } = this.site;
    const [x, y] = turnedVector(board.terrain, quarter, [0, 0, 0]);
    return new DOMMatrix().translate(x * TEXELS, y * TEXELS).rotate(quarter * 90);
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
    const [left, right] = extent(originX, acrossX, downX, this.left, this.width);
    const [top, bottom] = extent(originY, acrossY, downY, this.top, this.height);
    if (right <= left || bottom <= top) return;

    const sheet = blankSheet('layer', right - left, bottom - top);
    sheet.translate(-left, -top);
    sheet.transform(...skew);
    scoped(sheet, () => paint(sheet, width * TEXELS, height * TEXELS));

    const { across, down, normal } = FACES[face];
    const area = (acrossX * downY - acrossY * downX) * TEXELS;
    const pixels = sheet.getImageData(0, 0, right - left, bottom - top);
    const { fill, grime, small } = this.finish;
    // Anchored to the world, grime runs on from one cell's painting to the next.
    const anchor = (axis: Vector) => (axis[0] * origin[0] + axis[1] * origin[1] + axis[2] * origin[2]) * TEXELS;
    const toField = new DOMMatrix()
      .scale(small ? 2.5 : 1)
      .translate(anchor(normal) * 3)
      .multiply(face === 'top' ? this.fromBoard.inverse() : undefined)
      .translate(anchor(across), anchor(down))
      .multiply(sheet.getTransform().inverse());
    if (grime) applyGrime(pixels, toField, grime);
    applyLight(pixels, left, top, Math.ceil(LIGHT_STEP * this.scale), (x, y) => {
      const along = clamp(((x - originX) * downY - (y - originY) * downX) / area, 0.01, width - 0.01);
      const below = clamp(((y - originY) * acrossX - (x - originX) * acrossY) / area, 0.01, height - 0.01);
      const point = moved(origin, across[0] * along, across[1] * along + down[1] * below, down[2] * below);
      return this.lighting.at(point, normal, fill);
    });
    sheet.putImageData(pixels, 0, 0);
    const { width: wide, height: high } = pixels;
    this.brush.drawImage(sheet.canvas, 0, 0, wide, high, left - this.left, top - this.top, wide, high);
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
    const spread = blankSheet('layer', this.width, this.height);
    const reach = Math.round(this.scale);
    for (const [dx, dy] of SIDES) spread.drawImage(this.brush.canvas, dx * reach, dy * reach);
    spread.globalCompositeOperation = 'source-in';
    rect(spread, 0, 0, this.width, this.height, PALETTE.ink);
    this.brush.globalCompositeOperation = 'destination-over';
    this.brush.drawImage(spread.canvas, 0, 0);
  }

  flood(colour: string) {
    rect(this.brush, 0, 0, this.width, this.height, colour);
  }

  /** What has been painted. Easels share canvases, so this must be taken before the next one is set up. */
  picture() {
    return createImageBitmap(this.brush.canvas, 0, 0, this.width, this.height, { premultiplyAlpha: 'premultiply' });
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
