import type Phaser from 'phaser';
import type { Sprite } from '../../art/figures/pictures/cutOut';
import { addTexture } from '../addTexture';

/** About 7 MB a fighter: enough for a walk, a run and an attack with their x-rays. */
const CAPACITY = 48;
let texturesMade = 0;

/** One fighter's pictures, each baked when first shown. The least recently used go first. */
export class SpriteCache {
  private readonly entries = new Map<string, Sprite & { texture: string }>();

  constructor(private readonly scene: Phaser.Scene) {}

  get(key: string, paint: () => Sprite) {
    const entry = this.entries.get(key) ?? this.register(paint());
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size > CAPACITY) this.forget([...this.entries.keys()][0]);
    return entry;
  }

  clear() {
    for (const key of this.entries.keys()) this.forget(key);
  }

  private register(sprite: Sprite) {
    return { ...sprite, texture: addTexture(this.scene, `figure-${texturesMade++}`, sprite.picture) };
  }

  private forget(key: string) {
    const entry = this.entries.get(key);
    if (entry) this.scene.textures.remove(entry.texture);
    this.entries.delete(key);
  }
}
