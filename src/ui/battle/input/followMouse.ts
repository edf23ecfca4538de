import type { Point } from '../../../art/projection';
import { type Hover, sameHover } from '../../../present/guide/guidance';
import { inputKind } from '../../common/inputKind';
import type { Gallery } from '../context';

/** Keeps the hover on whatever is under the mouse. */
export function followMouse({ stage, helm, everyFrame }: Gallery) {
  let place: Point | undefined;
  const mouse = {
    under: {} as Hover,
    point(at: Point | undefined) {
      place = at;
      const now = at ? stage.pickAt(at) : {};
      if (sameHover(now, mouse.under)) return;
      mouse.under = now;
      helm.setHover(now);
    },
  };
  // The board may move under a still mouse.
  everyFrame.add(() => inputKind.value === 'mouse' && mouse.point(place));
  return mouse;
}
