// The dark between the domes, and the sea of sludge.
import type { Luck } from '../../Luck';
import { steps, TAU } from '../../numbers';
import { alpha, type Brush, clipped, glow, line, oval, PALETTE, path, placed, ramp, rect, scoped } from '../../paint';
import type { Point } from '../../projection';
import { cuboid } from '../../props/drawing';
import { barge } from '../things/objects';
import { at, group, shine, type Thing } from '../things/thing';
import { SHEET, type Sheet } from './layout';

const STONE = '#132029';
const EDGE = '#22343e';

/** Bare ribs over a ring of wall. */
export const fallenDome: Thing = (brush, luck) => {
  path(brush, oval(0, 0, 40, 17), '#03070a', STONE, 5);
  line(brush, 'M-40,-2a40,17 0 0 0 58,15M28,10a40,17 0 0 0 12,-14', EDGE, 1.4);
  for (const turn of steps(Math.PI, TAU + 0.1, Math.PI / 6)) {
    const [x, y, rise] = [Math.cos(turn) * 40, Math.sin(turn) * 17, luck.between(0.3, 1)];
    line(brush, `M${x},${y}q0,${-26 * rise} ${-x * 0.6 * rise * rise},${(-42 - y) * rise}`, EDGE, 2);
  }
  path(brush, 'M-40,0Q-41,-30 -12,-41l3,9l-9,5l4,9l-12,4l-2,8Z', STONE, EDGE, 1);
  for (const x of steps(-26, 30, 11)) {
    const [y, tall] = [luck.between(-2, 12), luck.between(4, 20)];
    path(
      brush,
      `M${x},${y}l-5,-2.5v${-tall}l5,${luck.between(-4, 4)}l5,2V${y - 2.5}Z`,
      luck.pick([STONE, '#1a2a33']),
      '#03070a',
      0.8,
    );
  }
};

/** Dead blocks and cracks, barely seen. */
export function paintWastes(brush: Brush, luck: Luck, { width, height }: Sheet) {
  rect(brush, 0, 0, width, height, '#060d13');
  const anywhere = () => [luck.between(0, width), luck.between(0, height)] as const;
  const share = (width * height) / (SHEET.width * SHEET.height);
  for (const _ of steps(0, 9 * share))
    glow(brush, ...anywhere(), luck.between(80, 150), luck.pick(['#1c4450', '#40281c']), 0.35);
  const seams = steps(-height * 2, width, 44).map(
    (x) => `M${x},0l${height * 2},${height}M${x},${height}l${height * 2},${-height}`,
  );
  line(brush, seams.join(''), alpha(EDGE, 0.22), 0.7);
  for (const _ of steps(0, 40 * share)) {
    const jags = steps(0, 5).map(() => `l${luck.between(2, 14)},${luck.between(-7, 7)}`);
    line(brush, `M${anywhere()}${jags.join('')}`, '#010305', luck.between(0.8, 2.4));
  }
  for (const y of steps(0, height + 20, height / (340 * Math.max(share, 0.1)))) {
    const [across, along, tall] = [luck.between(0.05, 0.26), luck.between(0.05, 0.26), luck.next() ** 3 * 0.4 + 0.03];
    const face = (colour: string) => (_: Brush, wide: number, high: number) => rect(brush, 0, 0, wide, high, colour);
    placed(brush, luck.between(0, width), y, () =>
      cuboid(brush, [0, 0, 0, across, along, tall], face('#101c25'), face(luck.pick(['#1a2b36', STONE, '#25252a']))),
    );
  }
}

/** It runs from the harbour off the right of the sheet. */
export function paintSea(brush: Brush, luck: Luck, harbour: Point, { width }: Sheet) {
  const reach = width - harbour.x + 10;
  const shore = `M${reach},-140L84,-128Q58,-132 44,-112T8,-92T-18,-58T0,-10T22,44T48,84T86,108L${reach},118Z`;
  scoped(brush, () => {
    brush.translate(harbour.x, harbour.y);
    glow(brush, 60, -16, 190, PALETTE.toxic, 0.22);
    line(brush, shore, '#1c2c20', 11);
    path(brush, shore, ramp(brush, -20, 0, reach, 0, ['#4c9a18', '#235c12', '#08200c']), PALETTE.ink, 3);
    clipped(brush, shore, () => {
      for (const inset of [6, 15, 28])
        placed(brush, inset, 0, () => line(brush, shore, alpha(PALETTE.toxic, 2.4 / inset), 1.4));
      for (const _ of steps(0, 90)) {
        const [x, y, size] = [luck.between(-20, reach), luck.between(-140, 120), luck.between(1, 4)];
        if (luck.chance(0.5)) line(brush, oval(x, y, size, size / 2), '#d0ff7080', 0.7);
        else path(brush, oval(x, y, size * 4, size), '#0c2c0c40');
      }
    });
    group(at(40, -50, shine(70, PALETTE.toxic, 0.25)), at(52, -72, barge, 0.42), at(72, 62, barge, 0.34))(brush, luck);
  });
}
