import Phaser from 'phaser';
import { glow, newBrush } from '../../art/paint';
import { depth, type Point } from '../../art/projection';
import { addTexture } from '../addTexture';
import { headingOf, polar } from './headings';

const GLOW_RADIUS = 48;
const numberOf = (colour: string) => Number.parseInt(colour.slice(1), 16);

/** What one effect draws on, wiped every frame: solid shapes over soft added light. */
export class Sketchpad {
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly lights: Phaser.GameObjects.Image[] = [];
  private lightsUsed = 0;

  /** `glowTextures` collects the textures made here, for their owner to free. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly glowTextures: Set<string>,
    private readonly brightness: number,
  ) {
    this.shapes = scene.add.graphics().setDepth(depth.effects + 1);
  }

  wipe() {
    this.shapes.clear();
    for (const light of this.lights) light.setVisible(false);
    this.lightsUsed = 0;
  }

  light({ x, y }: Point, radius: number, colour: string, opacity: number) {
    const texture = this.glowTexture(colour);
    this.lights[this.lightsUsed] ??= this.scene.add
      .image(x, y, texture)
      .setBlendMode(Phaser.BlendModes.ADD)
      .setDepth(depth.effects);
    const light = this.lights[this.lightsUsed++];
    light
      .setTexture(texture)
      .setPosition(x, y)
      .setScale(radius / GLOW_RADIUS)
      .setAlpha(opacity * this.brightness)
      .setVisible(true);
  }

  disc({ x, y }: Point, radius: number, colour: string, opacity = 1) {
    this.shapes.fillStyle(numberOf(colour), opacity).fillCircle(x, y, radius);
  }

  ring({ x, y }: Point, radius: number, width: number, colour: string, opacity = 1) {
    this.shapes.lineStyle(width, numberOf(colour), opacity).strokeCircle(x, y, radius);
  }

  polygon([first, ...rest]: Point[], colour: string, opacity = 1) {
    this.shapes.fillStyle(numberOf(colour), opacity).beginPath().moveTo(first.x, first.y);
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

  destroy() {
    for (const object of [this.shapes, ...this.lights]) object.destroy();
  }

  private glowTexture(colour: string) {
    const key = `glow ${colour}`;
    if (!this.scene.textures.exists(key)) {
      const brush = newBrush(GLOW_RADIUS * 2, GLOW_RADIUS * 2);
      glow(brush, GLOW_RADIUS, GLOW_RADIUS, GLOW_RADIUS, colour, 1);
      this.glowTextures.add(addTexture(this.scene, key, brush.canvas));
    }
    return key;
  }
}
