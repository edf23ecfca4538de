import { clamp } from '../../art/numbers';
import BakeWorker from '../../art/terrain/bake.worker?worker';

/** How many workers share a board's first screenful. While it warms up, each keeps a second core busy compiling. */
export const OPENING_PAINTERS = clamp(navigator.hardwareConcurrency >> 1, 1, 3);

const waiting: Worker[] = [];

/** Starts them before there is a board, so that they are warm when it comes. */
export function summonPainters() {
  while (waiting.length < OPENING_PAINTERS) {
    const worker = new BakeWorker();
    worker.onerror = () => waiting.includes(worker) && waiting.splice(waiting.indexOf(worker), 1);
    waiting.push(worker);
  }
}

export const takePainter = () => waiting.shift() ?? new BakeWorker();
