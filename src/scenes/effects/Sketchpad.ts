import type Phaser from 'phaser';
import { headingOf, polar } from '../../art/geometry';
import { rgbOf } from '../../art/paint';
import type { Point } from '../../art/projection';
import { addTexture } from '../addTexture';
import { asAddedLight } from '../quads';
import { halo, type Picture, RADIUS } from './pictures';

/** Too little to pass anything else in the scene. */
const LAYER = 0.002;

interface Pool {
  images: Phaser.GameObjects.Image[];
  used: number;
  layer: number;
  added: boolean;
}

/** What one effect draws on, wiped every frame: solid shapes, over pictures, over soft added light. */
export class Sketchpad {
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly lights: Pool = { images: [], used: 0, layer: LAYER, added: true };
  private readonly stamps: Pool = { images: [], used: 0, layer: LAYER * 2, added: false };
  private order = 0;
  /** The share of its light that is shown. */
  brightness = 1;

  /** `textures` collects those made here, for their owner to free. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly textures: Set<string>,
  ) {
    this.shapes = scene.add.graphics().setDepth(LAYER * 3);
  }

  /** Puts it just over whatever has this depth. */
  sortAt(order: number) {
    if (order === this.order) return;
    this.order = order;
    this.shapes.setDepth(order + LAYER * 3);
    for (const { images, layer } of [this.lights, this.stamps])
      for (const image of images) image.setDepth(order + layer);
  }

  wipe() {
    this.shapes.clear();
    for (const pool of [this.lights, this.stamps]) {
      for (const image of pool.images) image.setVisible(false);
      pool.used = 0;
    }
  }

  light(at: Point, radius: number, colour: string, opacity: number) {
    this.take(this.lights, halo(colour), at, opacity * this.brightness).setScale(radius / RADIUS);
  }

  /** Light in the shape of a picture. It is for steady lights, so reduced motion does not dim it. */
  shine(picture: Picture, at: Point, scale: number, opacity: number) {
    this.take(this.lights, picture, at, opacity).setScale(scale);
  }

  /** `scale` is across and then down, and `turn` is in radians. */
  stamp(picture: Picture, at: Point, scale: number | readonly [number, number], opacity = 1, turn = 0) {
    const [across, down] = typeof scale === 'number' ? [scale, scale] : scale;
    this.take(this.stamps, picture, at, opacity).setScale(across, down).setRotation(turn);
  }

  disc({ x, y }: Point, radius: number, colour: string, opacity = 1) {
    this.shapes.fillStyle(rgbOf(colour), opacity).fillCircle(x, y, radius);
  }

  ring({ x, y }: Point, radius: number, width: number, colour: string, opacity = 1) {
    this.shapes.lineStyle(width, rgbOf(colour), opacity).strokeCircle(x, y, radius);
  }

  polygon([first, ...rest]: Point[], colour: string, opacity = 1) {
    this.shapes.fillStyle(rgbOf(colour), opacity).beginPath().moveTo(first.x, first.y);
    for (const { x, y } of rest) this.shapes.lineTo(x, y);
    this.shapes.closePath().fillPath();
  }

  /** A line that tapers from `width` at its head to `tailWidth`. */
  streak(tail: Point, head: Point, width: number, colour: string, opacity = 1, tailWidth = 0) {
    const heading = headingOf(tail, head);
    const across = heading + Math.PI / 2;
    const corners = [
      polar(tail, across, tailWidth / 2),
      polar(head, across, width / 2),
      polar(head, heading, width),
      polar(head, across, -width / 2),
      polar(tail, across, -tailWidth / 2),
    ];
    this.polygon(corners, colour, opacity);
  }

  star(centre: Point, radius: number, points: number, turn: number, colour: string, opacity = 1) {
    const corners = Array.from({ length: points * 2 }, (_, corner) =>
      polar(centre, turn + (corner * Math.PI) / points, radius * (corner % 2 ? 0.28 : corner % 4 ? 0.7 : 1)),
    );
    this.polygon(corners, colour, opacity);
  }

  /** An even line through some points. */
  line([first, ...rest]: readonly Point[], width: number, colour: string, opacity = 1) {
    this.shapes.lineStyle(width, rgbOf(colour), opacity).beginPath().moveTo(first.x, first.y);
    for (const { x, y } of rest) this.shapes.lineTo(x, y);
    this.shapes.strokePath();
  }

  /** A ring that lies on the floor. */
  hoop({ x, y }: Point, radius: number, width: number, colour: string, opacity = 1) {
    this.shapes.lineStyle(width, rgbOf(colour), opacity).strokeEllipse(x, y, radius * 2, radius, 48);
  }

  destroy() {
    for (const object of [this.shapes, ...this.lights.images, ...this.stamps.images]) object.destroy();
  }

  private take(pool: Pool, { key, paint }: Picture, { x, y }: Point, opacity: number) {
    const { scene } = this;
    if (!scene.textures.exists(key)) this.textures.add(addTexture(scene, key, paint()));
    pool.images[pool.used] ??= asAddedLight(scene.add.image(x, y, key), pool.added).setDepth(this.order + pool.layer);
    return pool.images[pool.used++].setTexture(key).setPosition(x, y).setAlpha(opacity).setVisible(true);
  }
}
