import type { Point } from '../../../art/projection';
import { type Hover, sameHover } from '../../../present/guide/guidance';
import { inputKind } from '../../common/inputKind';
import type { Bridge } from '../context';
import { listenToPointer } from './pointer';

/** What the mouse and fingers do on the board. */
export function listenToBoard(canvas: HTMLCanvasElement, { stage, helm, skipping, everyFrame }: Bridge) {
  let mouse: Point | undefined;
  let under: Hover = {};
  const repick = () => {
    const now = mouse ? stage.pickAt(mouse) : {};
    if (sameHover(now, under)) return;
    under = now;
    helm.setHover(now);
  };
  // The board may move under a still mouse.
  everyFrame.add(() => inputKind.value === 'mouse' && repick());

  listenToPointer(canvas, stage.rig, {
    point(at) {
      mouse = at;
      repick();
    },
    click() {
      if (skipping.press()) return;
      // A key may have taken the hover since the mouse last moved.
      if (!sameHover(helm.hover.value, under)) helm.setHover(under);
      helm.click();
    },
    rightClick() {
      if (!skipping.press() && !helm.cancel()) helm.inspect(under.fighter);
    },
    tap(at) {
      if (!skipping.press()) helm.tap(stage.pickAt(at));
    },
    hold(at) {
      const held = stage.pickAt(at);
      if (held.fighter === undefined) helm.mark(held);
      helm.inspect(held.fighter);
    },
  });
}
