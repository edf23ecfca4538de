import Phaser from 'phaser';
import type { Appearance } from '../../art/figures/appearance';
import { physiqueOf } from '../../art/figures/body/physique';
import { crownOf } from '../../art/figures/heads/catalogue';
import { BASE_RADIUS, BASE_SQUASH } from '../../art/figures/pictures/base';
import { BASE_SCALE, BOARD_DETAIL, baseSprite, dimmed, statureOf, xRay } from '../../art/figures/pictures/boardFigure';
import type { Sprite } from '../../art/figures/pictures/cutOut';
import { paintFigure } from '../../art/figures/pictures/figureSprite';
import { handOf, loadoutOf } from '../../art/figures/posing/loadout';
import { HEAD_SCALE, offset, skeletonOf } from '../../art/figures/posing/skeleton';
import { touchesBody } from '../../art/figures/posing/touchesBody';
import { clamp, lerp } from '../../art/numbers';
import { TAU } from '../../art/paint';
import { depth, type Point, project, type Spot } from '../../art/projection';
import type { Pacer } from '../pacer';
import type { Frame } from './frame';
import { SpriteCache } from './SpriteCache';

/** Sorted among the scenery, with an x-ray copy over it, in front of the scenery, or in front of other figures too. */
export type Prominence = 'plain' | 'silhouette' | 'foremost' | 'spotlit';

type Image = Phaser.GameObjects.Image;
/** Bases and bodies on the floor lie under all that stands on their storey. */
const ON_FLOOR = { body: 4, base: 6 };
const TURN = { ms: 90, narrowest: 0.55 };

/** The images that make up a figure. It shows what it is told to, and breathes. */
export class Puppet {
  spot: Spot = { x: 0, y: 0, storey: 0 };
  /** Sorts as if on this storey, where that is not the one it is on. */
  sortStorey: number | undefined;
  facing: 1 | -1 = 1;
  visible = true;
  prominence: Prominence = 'plain';
  missing: readonly number[] = [];
  private readonly sprites: SpriteCache;
  private stale = false;
  private turned = { flip: 0, at: -TURN.ms };
  /** So that a gang does not breathe in step. */
  private readonly breathPhase = Math.random() * TAU;
  private readonly images: Record<'base' | 'body' | 'glare' | 'xRayBase' | 'xRayBody', Image>;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly appearance: Appearance,
    public frame: Frame,
  ) {
    this.sprites = new SpriteCache(scene);
    const image = () => scene.add.image(0, 0, '__DEFAULT').setVisible(false);
    const glare = image().setBlendMode(Phaser.BlendModes.ADD);
    this.images = { base: image(), body: image(), glare, xRayBase: image(), xRayBody: image() };
    scene.events.on(Phaser.Scenes.Events.POST_UPDATE, this.draw, this);
  }

  /** Drawing waits for the next frame, so a state that is never seen is never baked. */
  refresh() {
    this.stale = true;
  }

  private draw() {
    if (this.stale) this.dressAll();
    this.stale = false;
    this.shape();
  }

  /** Stretching the picture costs nothing, where another pose would have to be baked. */
  private shape() {
    const { flip, images } = this;
    const { clock, calm } = this.pacer;
    const { squash = 0, tilt = 0, breath } = this.frame;
    if (flip !== this.turned.flip) this.turned = { flip, at: this.turned.flip ? clock : -TURN.ms };
    const turn = calm ? 1 : lerp(TURN.narrowest, 1, clamp((clock - this.turned.at) / TURN.ms));
    const swell = breath && !calm ? Math.sin((clock / breath.ms) * TAU + this.breathPhase) * breath.depth : 0;
    for (const image of [images.body, images.glare, images.xRayBody]) {
      image.setScale((flip * turn * (1 + squash / 2)) / BOARD_DETAIL, (1 - squash + swell) / BOARD_DETAIL);
      image.setAngle(tilt * flip);
    }
  }

  private dressAll() {
    const { appearance, images } = this;
    const { pose, held, lifeless = false, opacity = 1, baseOpacity = 1, glare = 0 } = this.frame;
    const storey = this.sortStorey ?? this.spot.storey;
    const floor = depth.floorMarks(Math.floor(storey + 0.01));
    const ground = project(this.spot);
    const key = JSON.stringify([held, pose, lifeless, this.absent]);
    const paintBody = () => {
      const sprite = paintFigure(appearance, this.loadout, pose, this.stature * BOARD_DETAIL);
      return lifeless ? dimmed(sprite) : sprite;
    };
    const paintXRay = () => xRay(this.sprites.get(key, paintBody), appearance.livery.base);
    const xRayOpacity = this.prominence === 'silhouette' && !lifeless ? opacity : 0;

    this.dress(images.base, ground, opacity * baseOpacity, 'base', () => baseSprite(appearance, false));
    this.dress(images.xRayBase, ground, xRayOpacity * baseOpacity, 'rim', () => baseSprite(appearance, true));
    this.dress(images.body, this.feet, opacity, key, paintBody);
    this.dress(images.xRayBody, this.feet, xRayOpacity, `x-ray ${key}`, paintXRay);
    this.dress(images.glare, this.feet, this.pacer.calm ? 0 : glare, key, paintBody);

    const standing = depth.standing({ ...this.spot, storey });
    const raised = { plain: 0, silhouette: 0, foremost: depth.foremost, spotlit: depth.spotlit }[this.prominence];
    sortAt(images.base, raised ? raised - 1 : floor + ON_FLOOR.base);
    sortAt(images.body, raised ? raised + standing / 20 : lifeless ? floor + ON_FLOOR.body : standing);
    if (glare) sortAt(images.glare, images.body.depth + 0.001);
    sortAt(images.xRayBase, depth.silhouettes);
    sortAt(images.xRayBody, depth.silhouettes + 1 + standing / 10);
  }

  get chest() {
    const { hips } = this.skeleton;
    return this.toWorld(offset(hips, this.frame.pose.lean, 2, -32));
  }

  get head() {
    return this.toWorld(this.skeleton.head);
  }

  /** The depth that the body is drawn at, or undefined while it is not drawn. */
  get order() {
    const { body } = this.images;
    return body.visible ? body.depth : undefined;
  }

  get top() {
    const { head } = this.skeleton;
    return this.toWorld({ x: 0, y: head.y - crownOf(this.appearance.look) * HEAD_SCALE });
  }

  /** The tip of a held weapon, or the fist if there is none. */
  tipOf(weapon: number | null) {
    const side = handOf(this.loadout, weapon);
    const { x, y } = this.loadout.hands[side]?.tip ?? { x: 0, y: 0 };
    return this.toWorld(offset(this.skeleton.arms[side].end, this.frame.pose.hands[side][2], x, y));
  }

  contains({ x, y }: Point) {
    const { opacity = 1, baseOpacity = 1 } = this.frame;
    if (!this.visible || opacity === 0) return false;
    const ground = project(this.spot);
    const fromCentre = Math.hypot(x - ground.x, (y - ground.y) / BASE_SQUASH);
    if (baseOpacity > 0 && fromCentre <= BASE_RADIUS * BASE_SCALE) return true;
    const { feet, stature, flip } = this;
    const point = { x: ((x - feet.x) * flip) / stature, y: (y - feet.y) / stature };
    return touchesBody(this.skeleton, point);
  }

  destroy() {
    this.visible = false;
    this.scene.events.off(Phaser.Scenes.Events.POST_UPDATE, this.draw, this);
    for (const image of Object.values(this.images)) image.destroy();
    this.sprites.clear();
  }

  private get stature() {
    return statureOf(this.appearance, this.frame.pose);
  }

  private get flip() {
    return this.frame.reversed ? -this.facing : this.facing;
  }

  private get loadout() {
    return loadoutOf(this.appearance.weapons, this.frame.held, this.absent);
  }

  private get absent() {
    const { thrown } = this.frame;
    return thrown === undefined ? this.missing : [...this.missing, thrown];
  }

  private get skeleton() {
    return skeletonOf(this.frame.pose, this.loadout, physiqueOf(this.appearance, this.frame.pose));
  }

  get feet(): Point {
    const { x, y } = project(this.spot);
    return { x: x + (this.frame.shift?.x ?? 0), y: y + (this.frame.shift?.y ?? 0) };
  }

  private toWorld({ x, y }: Point): Point {
    const { feet, stature, flip } = this;
    return { x: feet.x + x * stature * flip, y: feet.y + y * stature };
  }

  /** Nothing is baked for an image that cannot be seen. */
  private dress(image: Image, { x, y }: Point, opacity: number, key: string, paint: () => Sprite) {
    image.setVisible(this.visible && opacity > 0);
    if (!image.visible) return;
    const { texture, anchor } = this.sprites.get(key, paint);
    image.setTexture(texture).setDisplayOrigin(anchor.x, anchor.y);
    image
      .setPosition(x, y)
      .setScale(1 / BOARD_DETAIL)
      .setAlpha(opacity);
  }
}

/** Setting a depth, even to the same value, makes Phaser sort the whole scene again. */
function sortAt(image: Image, order: number) {
  if (image.depth !== order) image.setDepth(order);
}
