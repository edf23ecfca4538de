import type Phaser from 'phaser';
import type { Part } from '../../art/terrain/layout/part';
import { nameOf } from '../../art/terrain/layout/revision';
import type { Site } from '../../art/terrain/layout/site';
import { addTexture } from '../addTexture';
import { asAddedLight } from '../quads';
import { Flat } from './Flat';
import { driftAt, flickerAt } from './life';

const FADED = 0.24;
let texturesMade = 0;

interface Baked {
  key: string;
  picture: ImageBitmap;
  scale: number;
  edition: number;
}

/** One part of the scenery on stage. It always keeps its base picture, and may also hold one matched to the zoom. */
export class Sprite {
  base?: Baked;
  matched?: Baked;
  /** Whether a picture for it is being baked. */
  awaited = false;
  /** Goes up whenever its pictures fall out of date. */
  edition = 0;
  /** How far it is from the change that last put it out of date. */
  remoteness = 0;
  private name?: string;
  private image?: Flat;
  private staged = false;
  private faded = false;
  private destroyed = false;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly part: Part,
    /** Its place among the parts. It settles ties in depth, which would otherwise fall by order of arrival. */
    private readonly index: number,
  ) {}

  get onStage() {
    return this.staged;
  }

  /** It has something to show, however old. */
  get pictured() {
    return Boolean(this.base ?? this.matched);
  }

  /** Its best picture that is up to date. */
  get current() {
    if (this.matched?.edition === this.edition) return this.matched;
    return this.needsBase ? undefined : this.base;
  }

  get needsBase() {
    return this.base?.edition !== this.edition;
  }

  /** What it shows in the site that it was made for. */
  nameIn(site: Site) {
    this.name ??= nameOf(site, this.part);
    return this.name;
  }

  /** Its pictures stay up until it is given new ones. */
  outdate(remoteness: number) {
    this.edition++;
    this.remoteness = remoteness;
  }

  receive(picture: ImageBitmap, scale: number, isBase: boolean, edition: number) {
    this.awaited = false;
    if (this.destroyed) return picture.close();
    const baked = { key: addTexture(this.scene, `terrain ${texturesMade++}`, picture), picture, scale, edition };
    const outgoing = isBase ? this.base : this.matched;
    this[isBase ? 'base' : 'matched'] = baked;
    this.wear(this.matched?.edition === edition ? this.matched : baked);
    this.release(outgoing);
    if (this.matched && this.matched.edition < edition) this.dropMatched();
  }

  /** It is kept if it shows something that the base does not. */
  dropMatched() {
    if (!this.base || !this.matched || this.matched.edition > this.base.edition) return;
    this.wear(this.base);
    this.release(this.matched);
    this.matched = undefined;
  }

  /** Off stage it leaves the display list, which Phaser sorts whenever a fighter moves. */
  setOnStage(staged: boolean) {
    if (staged === this.staged) return;
    this.staged = staged;
    if (staged) this.image?.addToDisplayList();
    else this.image?.removeFromDisplayList();
  }

  setFaded(faded: boolean) {
    this.faded = faded;
    this.image?.setAlpha(faded ? FADED : 1);
  }

  animate(time: number) {
    const { image, part } = this;
    if (!image) return;
    if (part.flicker) image.setAlpha(flickerAt(part.flicker, time, part.bounds.left + part.bounds.top * 0.37));
    if (!part.drift) return;
    const { x, y, size, opacity } = driftAt(part.drift, time);
    const { left, top, right, bottom } = part.bounds;
    const [width, height] = [(right - left) * size, (bottom - top) * size];
    image.place((left + right - width) / 2 + x, (top + bottom - height) / 2 + y, width, height).setAlpha(opacity);
  }

  destroy() {
    this.destroyed = true;
    this.image?.destroy();
    this.release(this.base);
    this.release(this.matched);
  }

  private wear({ key, picture, scale }: Baked) {
    const { bounds, depth, additive } = this.part;
    this.image ??= asAddedLight(new Flat(this.scene, 0, 0, key), Boolean(additive))
      .setDepth(depth + this.index * 1e-8)
      .setAlpha(this.faded ? FADED : 1);
    const [left, top] = [Math.floor(bounds.left * scale), Math.floor(bounds.top * scale)];
    this.image.setTexture(key).place(left / scale, top / scale, picture.width / scale, picture.height / scale);
    if (this.staged) this.image.addToDisplayList();
  }

  private release(baked: Baked | undefined) {
    if (!baked) return;
    // A game that is shutting down has emptied its textures already.
    if (this.scene.textures.exists(baked.key)) this.scene.textures.remove(baked.key);
    baked.picture.close();
  }
}
