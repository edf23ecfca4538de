import type { Appearance } from '../../art/figures/appearance';
import { paintPortrait } from '../../art/figures/pictures/portrait';
import { isLate } from '../../match/workers/isLate';
import { remember } from '../../present/remember';
import { nextFrame } from './nextFrame';

export const PORTRAIT_PX = 160;
/** The page paints one that is on show, if the worker takes longer than this. */
const PATIENCE_MS = 300;

type Likeness = OffscreenCanvas | ImageBitmap;
/** Gives nothing if it cannot paint. */
type Painter = (of: Appearance, size: number) => Promise<ImageBitmap | undefined>;

interface Studio {
  paint: Painter;
  sittings: WeakMap<Appearance, Promise<void>>;
}

const portraits = new WeakMap<Appearance, Likeness>();
let studio: Studio | undefined;

const paintHere = (of: Appearance) => remember(portraits, of, () => paintPortrait(of, PORTRAIT_PX));

const sitFor = ({ paint, sittings }: Studio, of: Appearance) =>
  remember(sittings, of, async () => {
    const painted = await paint(of, PORTRAIT_PX);
    if (painted && !portraits.has(of)) portraits.set(of, painted);
  });

export function portraitOf(of: Appearance) {
  if (!studio || portraits.has(of)) return paintHere(of);
  return isLate(sitFor(studio, of), PATIENCE_MS).then(() => paintHere(of));
}

/** One a frame, while there is nothing else to look at. */
export async function paintPortraitsUntil(done: Promise<unknown>, appearances: readonly Appearance[]) {
  const ended = done.then(
    () => true,
    () => true,
  );
  for (const appearance of appearances) {
    if ((await Promise.race([ended, nextFrame()])) === true) return;
    paintHere(appearance);
  }
}

/** A portrait costs more than a frame may, so a battle has a worker paint them, and starts on its fighters at once. */
export async function openStudio(paint: Painter, appearances: readonly Appearance[], ended: AbortSignal) {
  const opened = { paint, sittings: new WeakMap() };
  studio = opened;
  ended.addEventListener('abort', () => {
    if (studio === opened) studio = undefined;
  });
  for (const appearance of appearances) {
    await nextFrame();
    if (ended.aborted) return;
    if (!portraits.has(appearance)) await sitFor(opened, appearance);
  }
}
