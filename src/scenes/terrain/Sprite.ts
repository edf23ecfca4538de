import Phaser from 'phaser';
import type { Part } from '../../art/terrain/layout/part';
import { addTexture } from '../addTexture';
import { driftAt, flickerAt } from './life';

const FADED = 0.24;
let texturesMade = 0;

interface Baked {
  key: string;
  picture: ImageBitmap;
  scale: number;
}

/** One part of the scenery on stage. It always keeps its base picture, and may also hold one matched to the zoom. */
export class Sprite {
  base?: Baked;
  matched?: Baked;
  /** Whether a picture for it is being baked. */
  awaited = false;
  private image?: Phaser.GameObjects.Image;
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

  /** The first picture it is given becomes its base. */
  receive(picture: ImageBitmap, scale: number) {
    this.awaited = false;
    if (this.destroyed) return picture.close();
    const baked = { key: addTexture(this.scene, `terrain ${texturesMade++}`, picture), picture, scale };
    const outgoing = this.matched;
    if (this.base) this.matched = baked;
    else this.base = baked;
    this.wear(baked);
    this.release(outgoing);
  }

  dropMatched() {
    if (!this.base || !this.matched) return;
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
    if (part.flicker) image.setAlpha(flickerAt(part.flicker, time, this.index));
    if (!part.drift) return;
    const { x, y, size, opacity } = driftAt(part.drift, time);
    const { left, top, right, bottom } = part.bounds;
    image
      .setOrigin(0.5)
      .setPosition((left + right) / 2 + x, (top + bottom) / 2 + y)
      .setDisplaySize((right - left) * size, (bottom - top) * size)
      .setAlpha(opacity);
  }

  destroy() {
    this.destroyed = true;
    this.image?.destroy();
    this.release(this.base);
    this.release(this.matched);
  }

  private wear({ key, scale }: Baked) {
    const { bounds, depth, additive } = this.part;
    this.image ??= new Phaser.GameObjects.Image(this.scene, 0, 0, key)
      // Phaser expects WebGL to flip each texture as it uploads, which WebGL never does for an ImageBitmap.
      .setFlipY(this.scene.renderer.type === Phaser.WEBGL)
      .setDepth(depth + this.index * 1e-8)
      .setBlendMode(additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL)
      .setAlpha(this.faded ? FADED : 1);
    this.image
      .setTexture(key)
      .setOrigin(0)
      .setPosition(Math.floor(bounds.left * scale) / scale, Math.floor(bounds.top * scale) / scale)
      .setScale(1 / scale);
    if (this.staged) this.image.addToDisplayList();
  }

  private release(baked: Baked | undefined) {
    if (!baked) return;
    // A game that is shutting down has emptied its textures already.
    if (this.scene.textures.exists(baked.key)) this.scene.textures.remove(baked.key);
    baked.picture.close();
  }
}
