// The ground has holes where it is liquid. Under each hole are two windows on endless patterns, which slide.
import Phaser from 'phaser';
import { type Bounds, isWithin } from '../../art/geometry';
import { depth, type Point, project, TILE_HEIGHT, TILE_WIDTH } from '../../art/projection';
import type { Stream } from '../../art/terrain/layout/streams';
import { CURRENT, type CurrentLayer, paintCurrent } from '../../art/terrain/materials/liquid';
import { STOREY } from '../../art/terrain/space';
import { addTexture } from '../addTexture';
import { asAddedLight } from '../quads';

/** The sheen outruns the body and sways the other way, so that the surface seems to churn and not to be towed. */
const LAYERS = {
  body: { pace: 1, sway: 0.05, lap: 1, added: false },
  sheen: { pace: 1.8, sway: -0.11, lap: 0, added: true },
} satisfies Record<CurrentLayer, object>;
const SWAY_MS = 1100;

const wrapped = (cells: number) => (((cells % CURRENT.cells) + CURRENT.cells) % CURRENT.cells) * CURRENT.cellPx;

interface Pane extends Point {
  image: Phaser.GameObjects.Image;
  layer: CurrentLayer;
  /** In the picture. */
  middle: Point;
}

/** One liquid's moving surface. */
export class Currents {
  private readonly plane: Phaser.GameObjects.Container;
  private readonly panes: Pane[];
  private moving: Pane[] = [];
  private time: number | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly stream: Stream,
  ) {
    const { liquid, cells } = stream;
    this.panes = (['body', 'sheen'] as const).flatMap((layer) => {
      const key = `current ${layer} ${liquid.body}`;
      if (!scene.textures.exists(key)) addTexture(scene, key, paintCurrent(liquid, layer));
      const pane = () => asAddedLight(new Phaser.GameObjects.Image(scene, 0, 0, key).setOrigin(0), LAYERS[layer].added);
      return cells.map((cell) => ({ ...cell, layer, image: pane(), middle: project({ ...cell, storey: 0 }) }));
    });
    // A square, turned by an eighth and then squashed, is a tile.
    const images = this.panes.map(({ image }) => image);
    const square = new Phaser.GameObjects.Container(scene, 0, 0, images).setAngle(45);
    const { x, y } = project({ x: 0, y: 0, storey: -liquid.sunk / STOREY });
    const diagonal = CURRENT.cellPx * Math.SQRT2;
    this.plane = scene.add
      .container(x, y, square)
      .setScale(TILE_WIDTH / diagonal, TILE_HEIGHT / diagonal)
      .setDepth(depth.backdrop - 1);
  }

  /** With no bounds it is off stage. */
  showWithin(sight: Bounds | undefined) {
    for (const { image, middle } of this.panes) image.setVisible(Boolean(sight && isWithin(sight, middle, TILE_WIDTH)));
    this.moving = this.panes.filter(({ image }) => image.visible);
    this.plane.setVisible(this.moving.length > 0);
    this.time = undefined;
  }

  animate(time: number) {
    if (time === this.time) return;
    this.time = time;
    const { liquid, heading } = this.stream;
    const [dx, dy] = heading;
    const { cellPx } = CURRENT;
    for (const { image, x, y, layer } of this.moving) {
      const { pace, sway, lap } = LAYERS[layer];
      const [along, aside] = [(time / 1000) * liquid.pace * pace, Math.sin(time / SWAY_MS) * sway];
      const [left, top] = [wrapped(x - along * dx + aside * dy), wrapped(y - along * dy + aside * dx)];
      image.setCrop(left, top, cellPx + lap * 2, cellPx + lap * 2);
      image.setPosition(x * cellPx - left - lap, y * cellPx - top - lap);
    }
  }

  destroy() {
    this.plane.destroy();
  }
}
