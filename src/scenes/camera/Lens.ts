import type Phaser from 'phaser';
import type { Bounds } from '../../art/geometry';
import { middleOf } from '../../art/geometry';
import { clamp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { Shot } from './framing';

/** Which part of the picture is on the screen. Screen points are CSS pixels from the canvas's corner. */
export class Lens {
  zoom = 1;
  protected size = { width: 1, height: 1, density: 1 };
  /** The part of the screen that the HUD leaves clear, if it has said. */
  protected clear: Bounds | undefined;
  private centre: Point = { x: 0, y: 0 };
  private jolt: Point = { x: 0, y: 0 };

  constructor(private readonly camera: Phaser.Cameras.Scene2D.Camera) {}

  /** In screen points. */
  get window(): Bounds {
    return this.clear ?? { left: 0, top: 0, right: this.size.width, bottom: this.size.height };
  }

  /** The point of the picture at the middle of the window. */
  get middle(): Point {
    return this.toPicture(middleOf(this.window));
  }

  toScreen({ x, y }: Point): Point {
    const { centre, zoom, size } = this;
    return { x: (x - centre.x) * zoom + size.width / 2, y: (y - centre.y) * zoom + size.height / 2 };
  }

  toPicture({ x, y }: Point): Point {
    const { centre, zoom, size } = this;
    return { x: (x - size.width / 2) / zoom + centre.x, y: (y - size.height / 2) / zoom + centre.y };
  }

  /** From -1 at the left of the screen to 1 at the right. */
  panOf = (point: Point) => clamp((this.toScreen(point).x / this.size.width) * 2 - 1, -1, 1);

  protected aim({ middle, zoom }: Shot) {
    this.zoom = zoom;
    const { x, y } = this.middle;
    this.centre = { x: this.centre.x + middle.x - x, y: this.centre.y + middle.y - y };
    this.joltBy(this.jolt);
  }

  /** In screen pixels. It moves only what is drawn, so the pointer keeps its cell. */
  protected joltBy(jolt: Point) {
    const { centre, zoom } = this;
    const { width, height, density } = this.size;
    this.jolt = jolt;
    this.camera
      .setSize(Math.round(width * density), Math.round(height * density))
      .setZoom(zoom * density)
      .centerOn(centre.x + jolt.x / zoom, centre.y + jolt.y / zoom);
  }
}
