import type Phaser from 'phaser';
import type { Appearance } from '../../art/figures/appearance';
import type { FigurePainter } from '../../art/figures/figure.worker';
import { paintSitting, type Sitting } from '../../art/figures/pictures/sitting';
import { newBrush } from '../../art/paint';
import { type Employee, employ } from '../../match/workers/employ';
import { type KeptSprite, SpriteCache } from './SpriteCache';

/** With a second picture queued, the worker never waits for a busy main thread. */
const IN_FLIGHT = 2;
/** With no worker, a frame paints pictures for this long, and leaves the rest for the next. */
const STINT_MS = 30;
/** With no graphics card, a worker waits a frame for each canvas that it makes. The page paints what it leaves this long. */
const OVERDUE_MS = 400;
/** Of the last frame's length, so that the page helps most where a few more milliseconds show least. */
const HELPING_SHARE = 0.4;

export interface Fitting {
  key: string;
  sitting: Sitting;
  /** Those on the screen go first. */
  urgent: boolean;
  /** Gives nothing if the worker has died or the frame is full, and the picture is to be asked for again. */
  receive(sprite?: KeptSprite): void;
}

/** Paints figures' bodies. A picture costs more than a frame may, so once it has a worker at work it leaves them to that. */
export class Wardrobe {
  readonly sprites: SpriteCache;
  private painter: Employee<FigurePainter> | undefined;
  private atWork = false;
  private paintedMs = 0;
  private frameAt = performance.now();
  /** Some that are in sight were left unpainted by the last frame. */
  behind = false;
  /** Each figure's latest, so that a pose that has passed is not painted. */
  private readonly waiting = new Map<object, Fitting & { since: number }>();
  private readonly painting = new Set<string>();

  constructor(scene: Phaser.Scene) {
    this.sprites = new SpriteCache(scene);
  }

  hire(start: () => Worker) {
    const painter = employ<FigurePainter>({ name: 'The figure painter', start });
    this.painter = painter;
    painter
      .ask((remote) => remote.open())
      .then(() => {
        this.atWork = true;
        this.keepBusy();
      }, this.close);
  }

  beginFrame() {
    this.paintedMs = 0;
    this.behind = false;
    const now = performance.now();
    const stint = Math.min(STINT_MS, (now - this.frameAt) * HELPING_SHARE);
    this.frameAt = now;
    // In a task of its own, so that the frame is no longer for it.
    if (this.overdue().length) setTimeout(() => this.help(stint));
  }

  /** The picture if it can be had at once. Otherwise it is received later, or is asked for again when it is urgent. */
  fit(figure: object, fitting: Fitting) {
    const { key, urgent } = fitting;
    const last = this.waiting.get(figure);
    this.waiting.delete(figure);
    const kept = this.sprites.find(key);
    if (kept || this.painting.has(key)) return kept;
    if (urgent && !this.atWork) return this.paintHere(fitting);
    this.waiting.set(figure, { ...fitting, since: last?.urgent ? last.since : performance.now() });
    this.keepBusy();
  }

  /** Gives nothing if there is no worker. */
  portray = async (appearance: Appearance, size: number) =>
    this.painter?.ask((painter) => painter.portray(appearance, size)).catch(() => undefined);

  forget(figure: object) {
    this.waiting.delete(figure);
  }

  close = () => {
    this.painter?.dismiss();
    this.painter = undefined;
    this.atWork = false;
    for (const { receive } of this.waiting.values()) receive();
  };

  keepBusy() {
    while (this.atWork && this.waiting.size && this.painting.size < IN_FLIGHT && !document.hidden) {
      const waiting = [...this.waiting];
      const [figure, fitting] = waiting.find(([, { urgent }]) => urgent) ?? waiting[0];
      this.waiting.delete(figure);
      this.paint(fitting);
    }
  }

  private overdue() {
    const latest = performance.now() - OVERDUE_MS;
    return [...this.waiting].filter(([, { urgent, since }]) => urgent && since < latest);
  }

  private help(stint: number) {
    for (const [figure, fitting] of this.atWork ? this.overdue() : []) {
      if (this.paintedMs > stint) return;
      this.waiting.delete(figure);
      fitting.receive(this.paintHere(fitting));
    }
  }

  private paintHere({ key, sitting, receive }: Fitting) {
    this.behind = this.paintedMs > STINT_MS;
    if (this.behind) return void receive();
    const start = performance.now();
    const sprite = this.sprites.get(key, () => paintSitting(sitting));
    this.paintedMs += performance.now() - start;
    return sprite;
  }

  private async paint({ key, sitting, receive }: Fitting) {
    this.painting.add(key);
    const painted = await this.painter?.ask((painter) => painter.paint(sitting)).catch(this.close);
    this.painting.delete(key);
    if (!painted) return receive();
    const { pixels, anchor } = painted;
    const brush = newBrush(pixels.width, pixels.height);
    brush.putImageData(pixels, 0, 0);
    receive(this.sprites.get(key, () => ({ picture: brush.canvas, anchor })));
    this.keepBusy();
  }
}
