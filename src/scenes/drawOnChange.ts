// A still board is not drawn again. With no graphics card, drawing is most of the cost of a frame.
import Phaser from 'phaser';
import { draw } from './photograph';

const { Container, Graphics } = Phaser.GameObjects;

/** Textures are never repainted, so these values decide the picture. */
function listLooks(objects: readonly Phaser.GameObjects.GameObject[], looks: unknown[]) {
  for (const object of objects as Phaser.GameObjects.Image[]) {
    if (!object.visible) continue;
    const { x, y, depth, scaleX, scaleY, rotation, alpha, blendMode } = object;
    looks.push(object, x, y, depth, scaleX, scaleY, rotation, alpha, blendMode);
    if (object instanceof Container) listLooks(object.list, looks);
    else if (object instanceof Graphics) for (const command of object.commandBuffer) looks.push(command);
    else looks.push(object.frame, object.flipX, object.flipY, object.originX, object.originY);
  }
  return looks;
}

/** `mayBeStill` must be false while anything moves in a way that is not listed above, as liquids do. */
export function drawOnChange({ game, children, cameras: { main } }: Phaser.Scene, mayBeStill: () => boolean) {
  let drawn: unknown[] = [];
  const forget = () => {
    drawn = [];
  };
  game.scale.on(Phaser.Scale.Events.RESIZE, forget);
  game.canvas.addEventListener('contextrestored', forget);
  game.loop.callback = (time: number, elapsed: number) => {
    if (!mayBeStill()) {
      forget();
      return game.step(time, elapsed);
    }
    game.headlessStep(time, elapsed);
    const looks = listLooks(children.list, [main.scrollX, main.scrollY, main.zoom]);
    if (looks.length !== drawn.length || looks.some((look, place) => look !== drawn[place])) draw(game);
    drawn = looks;
  };
}
