import type Phaser from 'phaser';
import type { Sprite } from '../../art/figures/pictures/cutOut';
import { addTexture } from '../addTexture';

/** 36 MB, or about 300 pictures. */
const BUDGET_PIXELS = 9e6;
let texturesMade = 0;

export interface KeptSprite extends Sprite {
  texture: string;
  /** How many images show it. */
  wearers: number;
}

const pixelsOf = ({ picture }: Sprite) => picture.width * picture.height;

/** Every figure's pictures. The least recently used go first, unless they are on show. */
export class SpriteCache {
  private readonly entries = new Map<string, KeptSprite>();
  private pixels = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  find(key: string) {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);
    this.entries.set(key, entry);
    return entry;
  }

  get(key: string, paint: () => Sprite) {
    return this.find(key) ?? this.add(key, paint());
  }

  private add(key: string, sprite: Sprite) {
    this.pixels += pixelsOf(sprite);
    for (const [oldKey, old] of this.entries) {
      if (this.pixels <= BUDGET_PIXELS) break;
      if (old.wearers) continue;
      this.scene.textures.remove(old.texture);
      this.entries.delete(oldKey);
      this.pixels -= pixelsOf(old);
    }
    const entry = {
      ...sprite,
      texture: addTexture(this.scene, `figure-${texturesMade++}`, sprite.picture),
      wearers: 0,
    };
    this.entries.set(key, entry);
    return entry;
  }
}
