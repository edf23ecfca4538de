import type { Appearance } from '../../art/figures/appearance';
import { paintPortrait } from '../../art/figures/pictures/portrait';
import { remember } from '../../present/remember';
import { nextFrame } from './nextFrame';

export const PORTRAIT_PX = 160;

type Likeness = OffscreenCanvas | ImageBitmap;
/** Gives nothing if it cannot paint. */
type Painter = (of: Appearance, size: number) => Promise<ImageBitmap | undefined>;

const portraits = new WeakMap<Appearance, Likeness>();
let studio: { paint: Painter; sittings: WeakMap<Appearance, Promise<Likeness>> } | undefined;

const paintHere = (of: Appearance) => remember(portraits, of, () => paintPortrait(of, PORTRAIT_PX));

export function portraitOf(of: Appearance) {
  if (!studio || portraits.has(of)) return paintHere(of);
  const { paint, sittings } = studio;
  return remember(sittings, of, async () => {
    const painted = await paint(of, PORTRAIT_PX);
    if (painted) portraits.set(of, painted);
    return paintHere(of);
  });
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
    await portraitOf(appearance);
  }
}
