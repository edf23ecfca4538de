// Films a page frame by frame. Its clock moves only between frames, so a busy machine makes the same smooth film.
import { join } from 'node:path';

export const FPS = 25;
const FRAME_MS = 1000 / FPS;

/** Runs in the page. A screenshot has no mouse pointer, so this draws one. */
function showPointer() {
  const arrow =
    '<path d="M2 2v22l6-5 4 9 4-2-4-9h8z" fill="#fff" stroke="#000" stroke-width="2" stroke-linejoin="round"/>';
  const pointer = new Image(28, 32);
  pointer.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 32">${arrow}</svg>`)}`;
  pointer.style.cssText =
    'position: fixed; inset: -2px auto auto -2px; z-index: 9999; pointer-events: none; transform-origin: 0 0';
  document.documentElement.append(pointer);
  const follow = ({ clientX, clientY, buttons }) =>
    Object.assign(pointer.style, { translate: `${clientX}px ${clientY}px`, scale: buttons ? 0.8 : 1 });
  for (const type of ['pointermove', 'pointerdown', 'pointerup']) addEventListener(type, follow, true);
}

/** Runs in the page. Playwright's clock does not reach CSS animations. */
function stepStyles(milliseconds) {
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'finished') continue;
    const time = animation.playState === 'paused' ? animation.currentTime + milliseconds : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}

export class Camera {
  frames = 0;

  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  async start(pointer) {
    const { page } = this;
    await page.evaluate(showPointer);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    await page.mouse.move(pointer.x, pointer.y);
    this.pointer = pointer;
  }

  async frame() {
    await this.page.clock.runFor(FRAME_MS);
    await this.page.evaluate(stepStyles, FRAME_MS);
    await this.page.screenshot({ path: join(this.folder, `${this.frames++}.png`), caret: 'initial' });
  }

  async hold(seconds) {
    for (let frame = 0; frame < seconds * FPS; frame++) await this.frame();
  }

  async holdUntil(isDone) {
    while (!(await isDone())) await this.frame();
  }

  async glide(to, seconds) {
    const [from, frames] = [this.pointer, Math.round(seconds * FPS)];
    for (let frame = 1; frame <= frames; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
      await this.page.mouse.move(from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
      await this.frame();
    }
    this.pointer = to;
  }

  async click() {
    await this.page.mouse.down();
    await this.hold(0.08);
    await this.page.mouse.up();
    await this.hold(0.08);
  }
}
