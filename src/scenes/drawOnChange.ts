// A loading board is not drawn, a still one not again, and a rushing one seldom. With no graphics card, drawing is most
// of the cost of a frame.
import Phaser from 'phaser';
import { clamp } from '../art/numbers';
import { areSame } from './areSame';
import { draw } from './photograph';

const { Container, Graphics } = Phaser.GameObjects;
/** Between a rushing board's frames, in milliseconds. Within its bounds, it leaves drawing a tenth of the time. */
const PAUSE = { least: 400, most: 3000, forEachOfDrawing: 9 };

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

interface Motion {
  /** Nobody is shown the board until its first screenful is baked. */
  loads(): boolean;
  /** False while anything moves in a way that is not listed above, as liquids do. */
  mayBeStill(): boolean;
  /** Events are going by with no animation, so that drawing each frame would only hold them up. */
  rushes(): boolean;
}

export function drawOnChange({ game, children, cameras: { main } }: Phaser.Scene, motion: Motion) {
  let drawn: unknown[] = [];
  let drawnAt: number | undefined;
  let pausedUntil = 0;
  const forget = () => {
    drawn = [];
  };
  game.scale.on(Phaser.Scale.Events.RESIZE, forget);
  game.canvas.addEventListener('contextrestored', forget);
  game.loop.callback = (time: number, elapsed: number) => {
    // The browser paints after a frame has returned, so only the next one can tell what it cost.
    if (drawnAt !== undefined)
      pausedUntil = time + clamp(PAUSE.forEachOfDrawing * (time - drawnAt), PAUSE.least, PAUSE.most);
    drawnAt = undefined;
    if (motion.loads()) return game.headlessStep(time, elapsed);
    if (motion.rushes() && drawn.length && time < pausedUntil) return game.headlessStep(time, elapsed);
    drawnAt = time;
    if (!motion.mayBeStill()) {
      drawn = [time];
      return game.step(time, elapsed);
    }
    game.headlessStep(time, elapsed);
    const looks = listLooks(children.list, [main.scrollX, main.scrollY, main.zoom]);
    if (!areSame(looks, drawn)) draw(game);
    drawn = looks;
  };
}
