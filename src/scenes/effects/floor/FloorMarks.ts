import type Phaser from 'phaser';
import { clamp, easeOut } from '../../../art/numbers';
import { depth, project } from '../../../art/projection';
import { applyEvent } from '../../../battle/applyEvent';
import type { BattleEvent } from '../../../battle/events';
import type { Setup } from '../../../battle/setup';
import { createWorld, type World } from '../../../battle/world';
import { addTexture } from '../../addTexture';
import { between } from '../../figures/routes';
import type { Pacer } from '../../pacer';
import type { Viewpoint } from '../../Viewpoint';
import { Aftermath, type Mark, type Traces } from './Aftermath';
import { MARK_DETAIL, paintMark } from './markPictures';

/** Beyond this many, the oldest go. */
const KEPT = 160;
const VARIANTS = 3;
/** A casing first strikes the floor at this share of its flight, and then bounces. */
const BOUNCE = 0.7;
const EJECT_PX = 56;
export const CASING_LANDS_MS = 340;
/** When each kind begins and ends its arrival after its event, and how it is stacked under the overlays. */
const CASING = { from: 0, to: CASING_LANDS_MS / BOUNCE, layer: -1 };
const SCAR = { from: 130, to: 200, layer: -3 };
const ARRIVALS = { brass: CASING, shell: CASING, pock: SCAR, scorch: SCAR, blood: { from: 160, to: 900, layer: -2 } };

function heightOf(progress: number) {
  const [fall, hop] = [progress / BOUNCE, (progress - BOUNCE) / (1 - BOUNCE)];
  return fall < 1 ? EJECT_PX * (1 - fall) * (1 + fall * 2.4) : 28 * hop * (1 - hop);
}

/** Casings, scars and blood: a still image each, which costs nothing once it has landed. */
export class FloorMarks {
  private readonly images = new Map<Mark, Phaser.GameObjects.Image>();
  private aftermath = new Aftermath();
  private topStorey = Number.POSITIVE_INFINITY;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly view: Viewpoint,
  ) {}

  /** Leaves the marks of an event that is about to be played. */
  follow(event: BattleEvent, before: World): Traces {
    const traces = this.aftermath.follow(event, before);
    this.leave(traces.marks.filter(({ awaited }) => !awaited));
    return traces;
  }

  /** Leaves the marks that were waiting for something to land. */
  land({ marks }: Traces) {
    this.leave(marks.filter(({ awaited }) => awaited));
  }

  /** Shows the marks of a battle so far, at once. */
  recall(setup: Setup, events: readonly BattleEvent[]) {
    const world = createWorld(setup);
    this.clear();
    const marks = events.flatMap((event) => {
      const left = this.aftermath.follow(event, world).marks;
      applyEvent(world, event);
      return left;
    });
    for (const mark of marks.slice(-KEPT)) this.add(mark);
    this.placeAll();
  }

  setCutaway(topStorey: number) {
    this.topStorey = topStorey;
    this.placeAll();
  }

  placeAll() {
    for (const mark of this.images.keys()) this.place(mark, 1);
  }

  clear() {
    for (const image of this.images.values()) image.destroy();
    this.images.clear();
    this.aftermath = new Aftermath();
  }

  private leave(marks: readonly Mark[]) {
    for (const mark of marks) {
      const { from, to } = ARRIVALS[mark.kind];
      this.add(mark);
      this.pacer.play(to, (progress) => this.place(mark, clamp((progress * to - from) / (to - from))));
    }
  }

  private add(mark: Mark) {
    const { kind, from, variety } = mark;
    const variant = from ? 0 : Math.floor(variety * VARIANTS);
    const key = `mark ${kind} ${variant}`;
    if (!this.scene.textures.exists(key)) addTexture(this.scene, key, paintMark(kind, variant, !from));
    this.images.set(mark, this.scene.add.image(0, 0, key));
    if (this.images.size <= KEPT) return;
    const [[oldest, image]] = this.images;
    image.destroy();
    this.images.delete(oldest);
  }

  private place(mark: Mark, progress: number) {
    const { kind, spot, size, variety, from } = mark;
    const image = this.images.get(mark);
    if (!image) return;
    const { x, y } = project(this.view.toView(from ? between(from, spot, progress, progress ** 2) : spot));
    const order = from && progress < 1 ? depth.effects : depth.floorMarks(spot.storey) + ARRIVALS[kind].layer;
    image.setVisible(progress > 0 && spot.storey <= this.topStorey);
    if (from) image.setPosition(x, y - heightOf(progress)).setRotation(variety * Math.PI * 2 + progress * 14);
    else image.setPosition(x, y);
    image.setScale((size * (from ? 1 : easeOut(progress))) / MARK_DETAIL);
    if (image.depth !== order) image.setDepth(order);
  }
}
