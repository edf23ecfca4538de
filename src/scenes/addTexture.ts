import type Phaser from 'phaser';

/** Hands a painted picture to Phaser. `addImage` takes any image source, and skips the pixel copy that `addCanvas` makes. */
export function addTexture(scene: Phaser.Scene, key: string, picture: OffscreenCanvas | ImageBitmap) {
  scene.textures.addImage(key, picture as unknown as HTMLImageElement);
  return key;
}
