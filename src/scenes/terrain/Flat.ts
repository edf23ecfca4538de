import Phaser from 'phaser';
import { quadsOf } from '../quads';

/** WebGL never flips an ImageBitmap as it uploads, so the top row comes first. */
const WHOLE = { u0: 0, v0: 0, u1: 1, v1: 1 };
const OPTIONS = { multiTexturing: true, lighting: null, smoothPixelArt: false };
const corners = new Float32Array(8);
const tints = new Uint32Array(8);

/** Phaser leaves this method out of its types. */
interface Quads {
  batchQuad(context: unknown, texture: unknown, at: Float32Array, uv: object, tints: Uint32Array, how: object): void;
}

/**
 * An image of the scenery, which is placed by its top left corner and is never turned, tinted or cropped. A screenful is
 * up to a thousand, and Phaser's own way of drawing each would be most of a frame.
 */
export class Flat extends Phaser.GameObjects.Image {
  private readonly quads = quadsOf(this.scene) as unknown as Quads;
  private right = 0;
  private bottom = 0;

  place(left: number, top: number, width: number, height: number) {
    this.right = left + width;
    this.bottom = top + height;
    return this.setOrigin(0).setPosition(left, top).setDisplaySize(width, height);
  }

  override willRender({ worldView: { x, y, width, height } }: Phaser.Cameras.Scene2D.Camera) {
    return this.right > x && this.x < x + width && this.bottom > y && this.y < y + height;
  }

  override renderWebGLStep(_renderer: unknown, _self: unknown, context: Phaser.Renderer.WebGL.DrawingContext) {
    const { matrix } = (context.camera as Phaser.Cameras.Scene2D.Camera).getViewMatrix(!context.useCanvas);
    corners[0] = corners[2] = this.x * matrix[0] + matrix[4];
    corners[4] = corners[6] = this.right * matrix[0] + matrix[4];
    corners[1] = corners[7] = this.y * matrix[3] + matrix[5];
    corners[3] = corners[5] = this.bottom * matrix[3] + matrix[5];
    tints[0] = tints[1] = tints[2] = tints[3] = ((this.alpha * 255) << 24) | 0xffffff;
    tints[4] = tints[5] = tints[6] = tints[7] = this.tintMode << 24;
    this.quads.batchQuad(context, this.frame.source.glTexture, corners, WHOLE, tints, OPTIONS);
  }
}
