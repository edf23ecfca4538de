// Under WebGL, each change of blend mode ends a batch, and lamps lie all through the scenery. Colour that has no alpha
// is added by the normal blend, so a line in the shader does the same for nothing.
import Phaser from 'phaser';

/** A tint mode that Phaser has no use for. */
const ADDED = 64;

export function quadsOf(scene: Phaser.Scene) {
  const { renderNodes } = scene.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer>;
  return renderNodes?.getNode('BatchHandlerQuad') as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad | undefined;
}

export function allowAddedLight(scene: Phaser.Scene) {
  quadsOf(scene)?.programManager.addAddition({
    name: 'AddedLight',
    additions: { fragmentProcess: `if (outTintEffect.a > ${ADDED - 0.5}) fragColor.a = 0.0;` },
  });
}

/** Has an image add its colour to what is behind it. */
export function asAddedLight<Light extends Phaser.GameObjects.Image>(image: Light, added = true) {
  if (!added) return image;
  return quadsOf(image.scene) ? image.setTintMode(ADDED) : image.setBlendMode(Phaser.BlendModes.ADD);
}
