import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTerrain } from '../../../src/board/level';
import { CameraRig } from '../../../src/scenes/camera/CameraRig';
import { Pacer } from '../../../src/scenes/pacer';
import { Viewpoint } from '../../../src/scenes/Viewpoint';

const terrain = readTerrain(['. ', '  ', '  '].map((cell) => Array(18).fill(cell.repeat(26))));
const PHONE = { width: 390, height: 844, window: { left: 0, top: 110, right: 390, bottom: 490 } };
const PHONE_ON_ITS_SIDE = { width: 844, height: 390, window: { left: 60, top: 50, right: 580, bottom: 300 } };
const [HERE, NEARBY, FAR] = [
  { x: 0, y: 400 },
  { x: 90, y: 440 },
  { x: 800, y: 560 },
];

function film({ width, height, window } = PHONE, quarter = 0) {
  const camera = {
    centre: [0, 0],
    setSize: () => camera,
    setZoom: () => camera,
    centerOn: (...centre: number[]) => Object.assign(camera, { centre }),
  };
  const pacer = new Pacer();
  const view = Object.assign(new Viewpoint(terrain), { quarter });
  const rig = new CameraRig(camera as never, view, pacer);
  const wait = (milliseconds: number) => {
    pacer.advance(milliseconds);
    rig.advance(milliseconds);
  };
  const shows = (point: typeof HERE) => {
    const { x, y } = rig.toScreen(point);
    return x > rig.window.left && x < rig.window.right && y > rig.window.top && y < rig.window.bottom;
  };
  const follow = (...request: Parameters<CameraRig['bringIntoView']>) => {
    rig.bringIntoView(...request);
    wait(500);
  };
  rig.resize(width, height, 3);
  rig.setWindow(window);
  rig.lookAt(HERE);
  wait(1000);
  return { rig, pacer, view, camera, wait, shows, follow };
}
const near = ({ x, y }: typeof HERE) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

describe('following the action', () => {
  test('any cell can be centred in the window, from any corner', () => {
    const cells = fc.nat(terrain.floors.length - 1);
    fc.assert(
      fc.property(fc.constantFrom(PHONE, PHONE_ON_ITS_SIDE), fc.nat(3), cells, (screen, quarter, cell) => {
        const { rig, view, wait } = film(screen, quarter);
        const { left, top, right, bottom } = screen.window;
        rig.centreOn(view.pointIn(cell));
        wait(500);
        expect(rig.toScreen(view.pointIn(cell))).toEqual(near({ x: (left + right) / 2, y: (top + bottom) / 2 }));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('any two cells can be shown together', () => {
    const cells = fc.nat(terrain.floors.length - 1);
    fc.assert(
      fc.property(fc.constantFrom(PHONE, PHONE_ON_ITS_SIDE), cells, cells, (screen, first, second) => {
        const { view, follow, shows } = film(screen);
        const points = [view.pointIn(first), view.pointIn(second)];
        follow(points);
        expect(points.map(shows)).toEqual([true, true]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('subjects that are already clear leave the camera still', () => {
    const { rig, follow } = film();
    follow([HERE, NEARBY]);
    expect(rig.middle).toEqual(near(HERE));
  });

  test("a long shot widens the view, and the next subject gets the player's zoom back", () => {
    const { rig, follow, wait } = film();
    rig.zoomBy(1.3);
    const chosen = rig.zoom;
    wait(3000);
    follow([HERE, FAR]);
    expect(rig.zoom).toBeLessThan(chosen / 2);
    follow([HERE]);
    expect(rig.zoom).toBeCloseTo(chosen);
  });

  test('the board holds still when a panel opens, and keeps its subject when the phone is turned', () => {
    const { rig, follow, shows } = film();
    follow([FAR]);
    const before = rig.toScreen(FAR);
    rig.setWindow({ ...PHONE.window, bottom: 400 });
    expect(rig.toScreen(FAR)).toEqual(before);
    rig.resize(PHONE_ON_ITS_SIDE.width, PHONE_ON_ITS_SIDE.height, 3);
    rig.setWindow({ left: 500, top: 200, right: 844, bottom: 390 });
    expect(shows(FAR)).toBe(true);
  });
});

describe('not fighting the player', () => {
  test('a drag keeps the camera while the finger is down, and for a while after', () => {
    const { rig, follow, wait, shows } = film();
    rig.gripped = true;
    rig.dragBy({ x: 5, y: 0 });
    wait(10_000);
    rig.gripped = false;
    wait(1000);
    follow([FAR]);
    expect(shows(FAR)).toBe(false);
    wait(1000);
    follow([FAR]);
    expect(shows(FAR)).toBe(true);
  });

  test('insisting and centring overrule a drag', () => {
    const { rig, follow, wait, shows } = film();
    rig.dragBy({ x: 5, y: 0 });
    follow([FAR], { insist: true });
    expect(shows(FAR)).toBe(true);
    rig.dragBy({ x: 5, y: 0 });
    rig.centreOn(HERE);
    wait(500);
    expect(rig.middle).toEqual(near(HERE));
  });

  test('a drag stops a glide', () => {
    const { rig, wait } = film();
    rig.centreOn(FAR);
    wait(100);
    rig.dragBy({ x: 5, y: 0 });
    const { middle } = rig;
    wait(500);
    expect(rig.middle).toEqual(middle);
  });

  test('zooming keeps what is under the fingers there', () => {
    const { rig } = film();
    const fingers = rig.toScreen(NEARBY);
    rig.zoomBy(1.5, fingers);
    expect(rig.toScreen(NEARBY)).toEqual(near(fingers));
  });
});

test('a shake moves the picture but not the pointer, and leaves no trace', () => {
  const { rig, camera, wait } = film();
  const { centre } = camera;
  rig.shake(1);
  wait(40);
  expect(camera.centre).not.toEqual(centre);
  expect(rig.middle).toEqual(near(HERE));
  wait(500);
  expect(camera.centre).toEqual(centre);
});

test('with reduced motion the camera cuts, and never shakes', () => {
  const { rig, pacer, camera, wait } = film();
  pacer.calm = true;
  rig.centreOn(FAR);
  expect(rig.middle).toEqual(near(FAR));
  const { centre } = camera;
  rig.shake(1);
  wait(40);
  expect(camera.centre).toEqual(centre);
});
