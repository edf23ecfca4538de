import Phaser from 'phaser';
import { creatureOf } from '../../art/creatures/catalogue';
import type { Appearance } from '../../art/figures/appearance';
import { BASE_RADIUS, BASE_SQUASH } from '../../art/figures/pictures/base';
import { BASE_SCALE, BOARD_DETAIL, baseKeyOf, baseSprite } from '../../art/figures/pictures/boardFigure';
import { isPainted } from '../../art/figures/pictures/cutOut';
import { paintScreen } from '../../art/figures/pictures/figureSprite';
import { type Light, lit } from '../../art/figures/pictures/sitting';
import type { Bounds } from '../../art/geometry';
import { distance, isWithin } from '../../art/geometry';
import { clamp, lerp, TAU } from '../../art/numbers';
import { depth, type Point, project } from '../../art/projection';
import type { Pacer } from '../pacer';
import { asAddedLight } from '../quads';
import type { Frame } from './frame';
import { Placement } from './Placement';
import type { KeptSprite } from './SpriteCache';
import type { Wardrobe } from './Wardrobe';

/** Sorted among the scenery, with an x-ray copy over it, in front of the scenery, or in front of other figures too. */
export type Prominence = 'plain' | 'silhouette' | 'foremost' | 'spotlit';

type Image = Phaser.GameObjects.Image;
type Likeness = 'body' | 'xRayBody';
/** Bases and bodies on the floor lie under all that stands on their storey. */
const ON_FLOOR = { body: 4, base: 6 };
/** A carcass or a wreck is too tall to lie under the scenery, so it goes just behind whoever stands in its cell. */
const HULK_DEPTH = -0.4;
/** A mount, its riders and its screen all fit between one cell's depth and the next. */
const LAYER = 0.0002;
const SCREEN_LAYERS = 12;
const TURN = { ms: 90, narrowest: 0.55 };
const WINGBEAT = { frames: 6, ms: 620 };
const CLINGING_PX = 20;
/** No figure reaches further than this from its cell, riders included. */
export const REACH_PX = 200;
let puppetsMade = 0;
const UNSPOTTED = { body: 0.94, base: 0.75, xRay: '#b3aaff' };

/** The images that make up a figure. It shows what it is told to, and breathes. */
export class Puppet extends Placement {
  visible = true;
  prominence: Prominence = 'plain';
  unspotted = false;
  /** It is on the screen, or near it. Otherwise it is left out of the frame. */
  private inSight = false;
  private readonly serial = puppetsMade++;
  /** The latest pictures of its body, which stay up until the next have been painted. */
  private body: KeptSprite | undefined;
  private xRayBody: KeptSprite | undefined;
  private readonly worn = new Map<Image, KeptSprite>();
  private stale = false;
  private turned = { flip: 0, at: -TURN.ms };
  /** So that a gang does not breathe in step. */
  private readonly breathPhase = Math.random();
  private readonly images: Record<'base' | 'body' | 'screen' | 'glare' | 'xRayBase' | 'xRayBody', Image>;

  constructor(
    scene: Phaser.Scene,
    private readonly wardrobe: Wardrobe,
    private readonly pacer: Pacer,
    appearance: Appearance,
    frame: Frame,
  ) {
    super(appearance, frame);
    const image = () => new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT').setVisible(false);
    const glare = asAddedLight(image());
    this.images = { base: image(), body: image(), screen: image(), glare, xRayBase: image(), xRayBody: image() };
  }

  /** Drawing waits for the next frame, so a state that is never seen is never baked. */
  override refresh() {
    super.refresh();
    this.stale = true;
  }

  draw(sight: Bounds) {
    const inSight = isWithin(sight, project(this.spot), REACH_PX);
    if (inSight && this.travels === 'flying') this.beatWings();
    const redraw = this.stale || inSight !== this.inSight;
    [this.inSight, this.stale] = [inSight, false];
    if (redraw) this.dressAll();
    if (inSight) this.shape();
  }

  private beatWings() {
    const { clock, calm } = this.pacer;
    const { frames, ms } = WINGBEAT;
    const wingbeat = calm ? 0 : Math.floor(((clock / ms + this.breathPhase) % 1) * frames) / frames;
    if (wingbeat === this.wingbeat) return;
    this.wingbeat = wingbeat;
    this.refresh();
  }

  /** Stretching the picture costs nothing, where another pose would have to be baked. */
  private shape() {
    const { flip, images } = this;
    const { clock, calm } = this.pacer;
    const rigid = this.travels === 'driving';
    const { squash = 0, tilt = 0, breath } = rigid ? ({} as Partial<Frame>) : this.frame;
    if (flip !== this.turned.flip) this.turned = { flip, at: this.turned.flip ? clock : -TURN.ms };
    const turn = calm ? 1 : lerp(TURN.narrowest, 1, clamp((clock - this.turned.at) / TURN.ms));
    const swell = breath && !calm ? Math.sin((clock / breath.ms + this.breathPhase) * TAU) * breath.depth : 0;
    for (const image of [images.body, images.screen, images.glare, images.xRayBody]) {
      if (!image.visible) continue;
      image.setScale((flip * turn * (1 + squash / 2)) / BOARD_DETAIL, (1 - squash + swell) / BOARD_DETAIL);
      image.setAngle(tilt * flip);
    }
  }

  private dressAll() {
    const { appearance, images, feet, unspotted } = this;
    const { lifeless = false, glare = 0 } = this.frame;
    const { screen } = this.model;
    const ground = project(this.spot);
    const { sprites } = this.wardrobe;
    const opacity = this.opacity * (unspotted ? UNSPOTTED.body : 1);
    const baseOpacity = this.baseOpacity * (unspotted ? UNSPOTTED.base : 1);
    const xRayOpacity = this.prominence === 'silhouette' && !lifeless ? opacity : 0;
    if (this.visible && opacity > 0) this.askFor('body');
    if (this.visible && this.inSight && xRayOpacity > 0)
      this.askFor('xRayBody', unspotted ? UNSPOTTED.xRay : appearance.livery.base);
    else this.dropXRay();
    const { body, light } = this;
    const base = (rim: boolean) => () => sprites.get(baseKeyOf(appearance, rim), () => baseSprite(appearance, rim));
    const screened = () =>
      screen &&
      sprites.get(`screen ${this.pictureKey}`, () =>
        lit(paintScreen(appearance, screen, this.stature * BOARD_DETAIL), light),
      );

    this.dress(images.base, ground, opacity * baseOpacity, base(false));
    this.dress(images.xRayBase, ground, xRayOpacity * baseOpacity, base(true));
    this.dress(images.body, feet, opacity, () => body);
    this.dress(images.xRayBody, feet, xRayOpacity, () => this.xRayBody);
    this.dress(images.glare, feet, this.pacer.calm ? 0 : glare * this.opacity, () => body);
    this.dress(images.screen, feet, this.riders.size ? opacity : 0, screened);

    const { bodyDepth } = this;
    sortAt(images.base, this.raisedTo ? this.raisedTo - 1 : this.floorDepth + ON_FLOOR.base);
    sortAt(images.body, bodyDepth);
    if (images.screen.visible) sortAt(images.screen, bodyDepth + LAYER * SCREEN_LAYERS);
    if (glare) sortAt(images.glare, bodyDepth + LAYER / 2);
    sortAt(images.xRayBase, depth.silhouettes);
    sortAt(images.xRayBody, depth.silhouettes + 1 + this.standingDepth / 10 + this.layer * LAYER);
  }

  /** The depth that the body is drawn at, or undefined while it is not drawn. */
  get order() {
    const { body } = this.images;
    return body.visible ? body.depth : undefined;
  }

  contains({ x, y }: Point) {
    if (this.visible && this.clings) return distance({ x, y }, this.chest) <= CLINGING_PX;
    if (!this.visible || this.opacity === 0 || distance({ x, y }, project(this.spot)) > REACH_PX) return false;
    const { feet, stature, flip, model } = this;
    const ground = project(this.spot);
    const fromCentre = Math.hypot(x - ground.x, (y - ground.y) / BASE_SQUASH);
    if (this.baseOpacity > 0 && fromCentre <= BASE_RADIUS * BASE_SCALE) return true;
    const [across, down] = [(x - feet.x) * flip, y - feet.y];
    if (model.touches) return model.touches({ x: across / stature, y: down / stature });
    return this.body !== undefined && isPainted(this.body, across * BOARD_DETAIL, down * BOARD_DETAIL);
  }

  destroy() {
    this.visible = false;
    this.perchOn(undefined);
    this.wardrobe.forget(this.images.body);
    this.adopt('body', undefined);
    this.dropXRay();
    for (const image of this.worn.keys()) this.undress(image);
    for (const image of Object.values(this.images)) image.destroy();
  }

  private get pictureKey() {
    return `${this.serial} ${this.poseKey} ${this.light}`;
  }

  private get light(): Light {
    // A wreck is charred already, and its flames should stay bright.
    if (this.frame.lifeless && this.travels !== 'driving') return 'dimmed';
    return this.unspotted ? 'shrouded' : 'plain';
  }

  private askFor(part: Likeness, xRay?: string) {
    const { appearance, attitude, light } = this;
    const sitting = { ...attitude, appearance, light, xRay, scale: this.stature * BOARD_DETAIL };
    const receive = (sprite = this[part]) => {
      if (this.visible) this.adopt(part, sprite);
      this.stale = true;
    };
    const fitting = { key: `${this.pictureKey} ${xRay}`, sitting, urgent: this.inSight, receive };
    this.adopt(part, this.wardrobe.fit(this.images[part], fitting) ?? this[part]);
  }

  /** An old one would show a pose that has long passed. */
  private dropXRay() {
    this.wardrobe.forget(this.images.xRayBody);
    this.adopt('xRayBody', undefined);
  }

  private adopt(part: Likeness, sprite: KeptSprite | undefined) {
    if (this[part]) this[part].wearers--;
    this[part] = sprite;
    if (sprite) sprite.wearers++;
  }

  private get baseOpacity() {
    return this.perch ? 0 : (this.frame.baseOpacity ?? 1) * (1 - this.buried);
  }

  private get raisedTo() {
    return { plain: 0, silhouette: 0, foremost: depth.foremost, spotlit: depth.spotlit }[this.prominence];
  }

  private get floorDepth() {
    return depth.floorMarks(Math.floor(this.storey + 0.01));
  }

  private get standingDepth() {
    return depth.standing({ ...this.spot, storey: this.storey });
  }

  private get bodyDepth() {
    const { raisedTo, standingDepth } = this;
    if (this.frame.lifeless && !raisedTo)
      return creatureOf(this.appearance.look) ? standingDepth + HULK_DEPTH : this.floorDepth + ON_FLOOR.body;
    return (raisedTo ? raisedTo + standingDepth / 20 : standingDepth) + this.layer * LAYER;
  }

  /** Nothing is baked for an image that cannot be seen, and it is off the list that Phaser sorts and walks. */
  private dress(image: Image, { x, y }: Point, opacity: number, picture: () => KeptSprite | undefined) {
    const sprite = this.visible && this.inSight && opacity > 0 ? picture() : undefined;
    this.undress(image);
    if (!sprite) return image.visible && image.setVisible(false).removeFromDisplayList();
    sprite.wearers++;
    this.worn.set(image, sprite);
    if (!image.visible) image.setVisible(true).addToDisplayList();
    image.setTexture(sprite.texture).setDisplayOrigin(sprite.anchor.x, sprite.anchor.y);
    image
      .setPosition(x, y)
      .setScale(1 / BOARD_DETAIL)
      .setAlpha(opacity);
  }

  private undress(image: Image) {
    const sprite = this.worn.get(image);
    if (sprite) sprite.wearers--;
    this.worn.delete(image);
  }
}

/** Setting a depth, even to the same value, makes Phaser sort the whole scene again. */
function sortAt(image: Image, order: number) {
  if (image.depth !== order) image.setDepth(order);
}
