import type Phaser from 'phaser';
import { clamp, lerp } from '../art/numbers';
import { type Point, project, STOREY_PX } from '../art/projection';
import type { Terrain } from '../board/terrain';
import type { Pacer } from './pacer';

const ZOOM = { least: 0.2, most: 1.6 };
/** The opening zoom shows this much of the picture, in its own pixels. */
const OPENING_VIEW = { width: 1680, height: 945 };
/** The share of the screen, from its middle, that the HUD leaves clear. */
const CLEAR = { aside: 0.21, above: 0.2, below: 0.1 };
const GLIDE_MS = 320;
const SHAKE = { ms: 260, px: 6 };

/** Pans and zooms the board. Screen points are CSS pixels from the canvas's corner. */
export class CameraRig {
  zoom = 1;
  /** The zoom that suits the screen's size. A resize changes the zoom in step with it, and so keeps the view. */
  private fitting = 1;
  private centre: Point = { x: 0, y: 0 };
  private size = { width: 1, height: 1, density: 1 };
  /** Counted so that the player's own panning cancels a glide. */
  private moves = 0;

  constructor(
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
    private readonly terrain: Terrain,
    private readonly pacer: Pacer,
  ) {}

  resize(width: number, height: number, density: number) {
    const fitting = clamp(Math.min(width / OPENING_VIEW.width, height / OPENING_VIEW.height), 0.55, 1.25);
    this.zoom = clamp((this.zoom * fitting) / this.fitting, ZOOM.least, ZOOM.most);
    this.fitting = fitting;
    this.size = { width, height, density };
    this.camera.setSize(Math.round(width * density), Math.round(height * density));
    this.lookAt(this.centre);
  }

  /** The part of the screen that the HUD leaves clear. */
  setWindow(_window: { left: number; top: number; right: number; bottom: number }) {}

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

  dragBy({ x, y }: Point) {
    this.moves++;
    this.lookAt({ x: this.centre.x - x / this.zoom, y: this.centre.y - y / this.zoom });
  }

  /** Keeps whatever is under `anchor` there. */
  zoomBy(factor: number, anchor: Point = { x: this.size.width / 2, y: this.size.height / 2 }) {
    const held = this.toPicture(anchor);
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    const drifted = this.toScreen(held);
    this.dragBy({ x: anchor.x - drifted.x, y: anchor.y - drifted.y });
  }

  lookAt({ x, y }: Point) {
    const { width, height, storeys } = this.terrain;
    const corner = (across: number, down: number) => project({ x: across, y: down, storey: 0 });
    this.centre = {
      x: clamp(x, corner(0, height).x, corner(width, 0).x),
      y: clamp(y, -STOREY_PX * (storeys - 1), corner(width, height).y),
    };
    this.camera.setZoom(this.zoom * this.size.density).centerOn(this.centre.x, this.centre.y);
  }

  bringIntoView(points: readonly Point[], _options: { insist?: boolean } = {}) {
    return this.glideTo(this.centreShowing(points));
  }

  centreOn(point: Point) {
    return this.glideTo(point);
  }

  /** A jolt that dies away: 1 suits a heavy gun. It moves the picture only, so the pointer keeps its cell. */
  async shake(strength: number) {
    if (this.pacer.calm) return;
    await this.pacer.play(SHAKE.ms, (progress) => {
      const reach = (SHAKE.px * strength * (1 - progress) ** 2) / this.zoom;
      this.camera.centerOn(
        this.centre.x + reach * Math.sin(progress * 23),
        this.centre.y + reach * Math.cos(progress * 17),
      );
    });
  }

  /** The nearest view that has the points clear of the HUD; the last of them matters most. */
  centreShowing(points: readonly Point[]) {
    const [aside, above, below] = [
      this.size.width * CLEAR.aside,
      this.size.height * CLEAR.above,
      this.size.height * CLEAR.below,
    ].map((span) => span / this.zoom);
    return points.reduce(
      (centre, { x, y }) => ({ x: clamp(centre.x, x - aside, x + aside), y: clamp(centre.y, y - below, y + above) }),
      this.centre,
    );
  }

  async glideTo(goal: Point) {
    const start = this.centre;
    const span = Math.hypot(goal.x - start.x, goal.y - start.y);
    if (span < 1) return;
    const move = ++this.moves;
    await this.pacer.play(GLIDE_MS * clamp(span / 400, 0.4, 1.3), (progress) => {
      const eased = progress * progress * (3 - 2 * progress);
      if (move === this.moves) this.lookAt({ x: lerp(start.x, goal.x, eased), y: lerp(start.y, goal.y, eased) });
    });
  }
}
