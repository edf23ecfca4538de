import type Phaser from 'phaser';
import type { Bounds } from '../../art/geometry';
import { along, distance, middleOf } from '../../art/geometry';
import { clamp, easeInOut, lerp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';
import { middleShowing, overBoard, type Shot, shotShowing, ZOOM } from './framing';
import { Lens } from './Lens';

/** The opening zoom shows this much of the picture, but never makes a cell too small for a finger. */
const OPENING = { width: 1680, height: 945, least: 0.7, most: 1.25 };
const GLIDE_MS = 320;
const SHAKE = { ms: 260, px: 6 };
/** How long the player keeps the camera after moving it by hand. */
const HOLD_MS = 2200;
/** A window that comes this soon after a resize is part of it. */
const RESHAPING_MS = 400;

/** Moves the camera, for the player and after the action. Every point that it is given goes to the window's middle. */
export class CameraRig extends Lens {
  /** A finger or a button is down on the board, so a gesture that has paused is not yet over. */
  gripped = false;
  /** It never follows the action. */
  free = false;
  /** The action is too quick to follow. */
  outrun = false;
  /** The player's own zoom, which is given back after a wider shot. */
  private chosenZoom = 1;
  /** The zoom that suits the screen's size. A resize changes the zoom in step with it, and so keeps the view. */
  private fitting = 1;
  private glide: { goal: Shot; done: Promise<void> } | undefined;
  /** What the camera was last asked to show, which it keeps when the screen changes shape. */
  private last: { middle: Point; subjects?: readonly Point[] } = { middle: { x: 0, y: 0 } };
  private msLeft = { hold: 0, reshaping: 0 };

  constructor(
    camera: Phaser.Cameras.Scene2D.Camera,
    private readonly view: Viewpoint,
    private readonly pacer: Pacer,
  ) {
    super(camera);
  }

  resize(width: number, height: number, density: number) {
    const fitting = clamp(Math.min(width / OPENING.width, height / OPENING.height), OPENING.least, OPENING.most);
    this.chosenZoom = clamp((this.chosenZoom * fitting) / this.fitting, ZOOM.least, ZOOM.most);
    this.fitting = fitting;
    this.size = { width, height, density };
    this.msLeft.reshaping = RESHAPING_MS;
    this.reframe();
  }

  /** The part of the screen that the HUD leaves clear. The board holds still while panels come and go. */
  setWindow({ left, top, right, bottom }: Bounds) {
    const reshaped = !this.clear || this.msLeft.reshaping > 0;
    this.clear = { left, top, right, bottom };
    if (reshaped) this.reframe();
  }

  /** In real time, whatever the speed of the animations. */
  advance(elapsed: number) {
    if (!this.gripped) this.msLeft.hold -= elapsed;
    this.msLeft.reshaping -= elapsed;
  }

  dragBy({ x, y }: Point) {
    const { middle, zoom } = this;
    this.msLeft = { hold: HOLD_MS, reshaping: 0 };
    this.lookAt({ x: middle.x - x / zoom, y: middle.y - y / zoom });
  }

  /** Keeps whatever is under `anchor` there. */
  zoomBy(factor: number, anchor: Point = middleOf(this.window)) {
    const held = this.toPicture(anchor);
    this.chosenZoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    this.zoom = this.chosenZoom;
    const drifted = this.toScreen(held);
    this.dragBy({ x: anchor.x - drifted.x, y: anchor.y - drifted.y });
  }

  lookAt(point: Point) {
    this.glide = undefined;
    this.last = { middle: this.allowed(point) };
    this.aim({ middle: this.last.middle, zoom: this.zoom });
  }

  /** Where to look so that the points are clear of the HUD; the last of them matters most. */
  centreShowing(points: readonly Point[]) {
    return middleShowing(points, this.window, { middle: this.middle, zoom: this.zoom });
  }

  /** Follows the action, unless the player has just moved the camera and it does not `insist`. */
  async bringIntoView(points: readonly Point[], { insist = false } = {}) {
    if (!points.length || (this.held && !insist)) return;
    await this.travel(shotShowing(points, this.window, this.heading, this.chosenZoom), points);
  }

  /** As `centreOn`, unless the player has just moved the camera. */
  async glideTo(point: Point) {
    if (!this.held) await this.centreOn(point);
  }

  centreOn(point: Point) {
    return this.travel({ middle: point, zoom: this.chosenZoom });
  }

  /** A jolt that dies away: 1 suits a heavy gun. */
  async shake(strength: number) {
    if (this.pacer.calm) return;
    await this.pacer.play(SHAKE.ms, (progress) => {
      const reach = SHAKE.px * strength * (1 - progress) ** 2;
      this.joltBy({ x: reach * Math.sin(progress * 23), y: reach * Math.cos(progress * 17) });
    });
  }

  private get held() {
    return this.free || this.outrun || this.msLeft.hold > 0;
  }

  private get heading(): Shot {
    return this.glide?.goal ?? { middle: this.middle, zoom: this.zoom };
  }

  private allowed(point: Point) {
    return overBoard(this.view.terrain, this.view.quarter, point);
  }

  private reframe() {
    const { middle, subjects } = this.last;
    const shot = { middle, zoom: this.chosenZoom };
    this.glide = undefined;
    this.aim(subjects ? shotShowing(subjects, this.window, shot, this.chosenZoom) : shot);
  }

  private async travel(wanted: Shot, subjects?: readonly Point[]) {
    const gap = (from: Shot, to: Shot) => distance(from.middle, to.middle) + Math.abs(1 - to.zoom / from.zoom) * 600;
    const goal = { middle: this.allowed(wanted.middle), zoom: wanted.zoom };
    this.msLeft.hold = 0;
    this.last = { middle: goal.middle, subjects };
    if (gap(this.heading, wanted) < 1) return this.glide?.done;
    const start = { middle: this.middle, zoom: this.zoom };
    const glide = { goal, done: Promise.resolve() };
    this.glide = glide;
    const draw = (progress: number) => {
      if (this.glide !== glide) return;
      const eased = easeInOut(progress);
      this.aim({ middle: along(start.middle, goal.middle, eased), zoom: lerp(start.zoom, goal.zoom, eased) });
      if (progress === 1) this.glide = undefined;
    };
    if (this.pacer.calm) return draw(1);
    glide.done = this.pacer.play(GLIDE_MS * clamp(gap(start, goal) / 400, 0.5, 1.4), draw);
    await glide.done;
  }
}
