// A browser may take its graphics card away. The battle goes on meanwhile, and Phaser sends every picture again once it is back.
import { Mishap } from '../../mishaps/Mishap';
import { warn, withdraw } from '../../mishaps/warnings';
import type { Gallery } from './context';

const TITLE = 'The picture was lost';
const CAUSE = 'The browser reset its graphics.';
/** Counted in frames' time, since a hidden tab is not given its graphics back. */
const PATIENCE_MS = 4000;

export function watchPicture(canvas: HTMLCanvasElement, { stage, everyFrame }: Gallery, ended: AbortSignal) {
  let lostAt = 0;
  function giveUpInTime() {
    if (stage.pacer.clock - lostAt < PATIENCE_MS) return;
    stopWaiting();
    reportError(
      new Mishap(TITLE, `${CAUSE} Nothing else is lost, and the board can be drawn afresh.`, 'Draw it again'),
    );
  }
  function stopWaiting() {
    if (everyFrame.delete(giveUpInTime)) withdraw(TITLE);
  }
  function lost() {
    lostAt = stage.pacer.clock;
    everyFrame.add(giveUpInTime);
    warn({ title: TITLE, text: `${CAUSE} The board will be back in a moment.` });
  }
  function restored() {
    stopWaiting();
    warn({ title: TITLE, text: `${CAUSE} The board is back, and nothing is lost.`, mended: true });
  }
  canvas.addEventListener('webglcontextlost', lost, { signal: ended });
  canvas.addEventListener('webglcontextrestored', restored, { signal: ended });
  ended.addEventListener('abort', stopWaiting);
}
