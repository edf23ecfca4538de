// Keeps WebGL to one shader and few batches for all of a scene's images.
import Phaser from 'phaser';

/** A tint mode that Phaser has no use for. */
const ADDED = 64;

export function quadsOf(scene: Phaser.Scene) {
  const { renderNodes } = scene.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer>;
  return renderNodes?.getNode('BatchHandlerQuad') as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad | undefined;
}

export function unifyQuads(scene: Phaser.Scene) {
  const quads = quadsOf(scene);
  if (!quads) return;
  // A change of blend mode ends a batch, and lamps lie all through the scenery. Colour with no alpha is added as it is.
  quads.programManager.addAddition({
    name: 'AddedLight',
    additions: { fragmentProcess: `if (outTintEffect.a > ${ADDED - 0.5}) fragColor.a = 0.0;` },
  });
  // Phaser would stop play to compile a shader for each number of textures that a batch happens to have.
  quads.finalizeTextureCount = quads.finalizeTextureCount.bind(quads, quads.maxTexturesPerBatch);
}

/** Has an image add its colour to what is behind it. */
export function asAddedLight<Light extends Phaser.GameObjects.Image>(image: Light, added = true) {
  if (!added) return image;
  return quadsOf(image.scene) ? image.setTintMode(ADDED) : image.setBlendMode(Phaser.BlendModes.ADD);
}
