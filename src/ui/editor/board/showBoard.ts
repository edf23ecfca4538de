// Keeps the board's three canvases up to date. Each is drawn again only when something that it read has changed.
import { computed, effect, signal, untracked } from '@preact/signals';
import { tell } from '../../common/Toast';
import type { Workbench } from '../context';
import { drawHand, drawMarkings, drawPlan } from './layers';
import { Pen } from './Pen';
import { Scenery } from './Scenery';
import { siteOf } from './Studio';

/** While scenery is arriving it is drawn no more often than this, which leaves the processor to the painter. */
const BAKED_FRAME_MS = 120;

/** Like `effect`, but it runs again at most once a frame. */
function framed(draw: () => void) {
  let frame = 0;
  let stop = () => {};
  const run = () => {
    let first = true;
    stop();
    stop = effect(() => {
      if (first) draw();
      else frame = requestAnimationFrame(run);
      first = false;
    });
  };
  frame = requestAnimationFrame(run);
  return () => {
    cancelAnimationFrame(frame);
    stop();
  };
}

/** Gives the way to stop. */
export function showBoard(parent: HTMLElement, bench: Workbench) {
  const { drawing, hand, camera } = bench;
  const [under, markings, over] = parent.querySelectorAll('canvas');
  const bakes = signal(0);
  let pause: ReturnType<typeof setTimeout> | undefined;
  const scenery = new Scenery(
    () => {
      pause ??= setTimeout(() => {
        pause = undefined;
        bakes.value++;
      }, BAKED_FRAME_MS);
    },
    ({ message }) => {
      camera.look('plan');
      tell(`${message} The plan still works, and the map is unharmed.`, { bad: true });
    },
  );

  function cleared(canvas: HTMLCanvasElement) {
    const [width, height] = Object.values(camera.size.value).map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
    brush.reset();
    brush.scale(devicePixelRatio, devicePixelRatio);
    return brush;
  }
  function pensOn(canvas: HTMLCanvasElement) {
    const brush = cleared(canvas);
    return (storey: number) => new Pen(brush, drawing.sketch.value.terrain, storey, camera.boardToScreen(storey));
  }

  const terrain = computed(() => drawing.sketch.value.terrain);
  // The name seeds the scenery's details.
  const looks = computed(() => [drawing.file.value.name, drawing.file.value.theme, drawing.file.value.prize].join());
  const site = computed(() => {
    looks.value;
    return siteOf(drawing.file.peek(), terrain.value, camera.quarter.value);
  });
  function drawScenery() {
    bakes.value;
    scenery.show(site.value);
    const [brush, toScreen, { width, height }] = [cleared(under), camera.pictureToScreen, camera.size.value];
    const [first, last] = [
      { x: 0, y: 0 },
      { x: width, y: height },
    ].map((at) => toScreen.inverse().transformPoint(at));
    brush.setTransform(brush.getTransform().multiply(toScreen));
    const topStorey = camera.uncut.value ? terrain.value.storeys - 1 : hand.storey.value;
    scenery.draw(brush, { left: first.x, top: first.y, right: last.x, bottom: last.y }, topStorey);
  }

  const observer = new ResizeObserver(() => {
    camera.size.value = { width: parent.clientWidth, height: parent.clientHeight };
  });
  observer.observe(parent);
  const extent = computed(() =>
    [terrain.value.width, terrain.value.height, ...Object.values(camera.size.value)].join(),
  );
  const stops = [
    extent.subscribe(() => camera.fitted && untracked(() => camera.fit())),
    framed(() => {
      if (camera.view.value === 'game') drawScenery();
      else drawPlan(pensOn(under), bench);
      parent.ariaBusy = String(camera.view.value === 'game' && !scenery.settled);
    }),
    framed(() => drawMarkings(pensOn(markings), bench)),
    framed(() => drawHand(pensOn(over), bench)),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(pause);
    observer.disconnect();
    scenery.close();
  };
}
