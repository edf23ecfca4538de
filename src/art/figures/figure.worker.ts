import { expose, transfer } from 'comlink';
import type { Brush } from '../paint';
import type { Appearance } from './appearance';
import { paintPortrait } from './pictures/portrait';
import { paintSitting, type Sitting } from './pictures/sitting';

const painter = {
  /** Answered once the worker has loaded. */
  open() {},
  /** As pixels, since the page reads them to tell what the pointer is on. */
  paint(sitting: Sitting) {
    const { picture, anchor } = paintSitting(sitting);
    const pixels = (picture.getContext('2d') as Brush).getImageData(0, 0, picture.width, picture.height);
    return transfer({ pixels, anchor }, [pixels.data.buffer]);
  },
  portray(appearance: Appearance, size: number) {
    const portrait = paintPortrait(appearance, size).transferToImageBitmap();
    return transfer(portrait, [portrait]);
  },
};
export type FigurePainter = typeof painter;

expose(painter);
