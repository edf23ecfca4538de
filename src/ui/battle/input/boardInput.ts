import { sameHover } from '../../../present/guide/guidance';
import type { Bridge } from '../context';
import { followMouse } from './followMouse';
import { listenToPointer } from './pointer';

/** What the mouse and fingers do on the board. */
export function listenToBoard(canvas: HTMLCanvasElement, bridge: Bridge) {
  const { stage, helm, skipping } = bridge;
  const mouse = followMouse(bridge);
  listenToPointer(canvas, stage.rig, {
    point: mouse.point,
    click() {
      if (skipping.press()) return;
      // A key may have taken the hover since the mouse last moved.
      if (!sameHover(helm.hover.value, mouse.under)) helm.setHover(mouse.under);
      helm.click();
    },
    rightClick() {
      if (!skipping.press() && !helm.cancel()) helm.inspect(mouse.under.fighter);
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
