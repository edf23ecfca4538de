// A dome is cut away like a doll's house: its far wall glows behind the town, and only a glint stands in front.
import { Luck } from '../Luck';
import { steps } from '../numbers';
import {
  alpha,
  type Brush,
  clipped,
  inkedLine,
  line,
  mix,
  oval,
  PALETTE,
  path,
  ramp,
  rect,
  scoped,
  tone,
} from '../paint';
import { roundShade } from '../terrain/materials/metal';
import { at, group, shine, type Thing } from './things/thing';
import { TOWNS } from './towns';

const { ink, gloom, iron, steel } = PALETTE;
export const DOME = { radius: 100, height: 122, depth: 42, plinth: 13 };
const { radius, height, depth, plinth } = DOME;

const vault = (half: number) => `M${-half},0A${half},${height} 0 0 1 ${half},0`;
const rim = (drop: number) => `M${-radius},${drop}a${radius},${depth} 0 0 0 ${radius * 2},0`;
const UNBROKEN = 'M-110,10V-130H-14L-4,-104L14,-110L22,-84L44,-92L52,-64L74,-70L110,-40V10Z';

/** A disc of plated floor on a plinth with running lights. */
export const platform =
  (light: string): Thing =>
  (brush, luck) => {
    path(brush, `${rim(plinth)}V0H${-radius}Z`, roundShade(brush, radius, iron), ink, 3);
    for (const turn of steps(0.2, 3, 0.25)) {
      const [x, y] = [Math.cos(turn) * radius, Math.sin(turn) * depth];
      line(brush, `M${x + 7 * Math.sin(turn)},${y}v${plinth}`, alpha(ink, 0.5), 1);
      rect(brush, x - 5, y + 6, 6, 3, tone(light, 0.4));
    }
    const floor = oval(0, 0, radius, depth);
    path(brush, floor, mix('#1c2a30', light, 0.2), ink, 2);
    clipped(brush, floor, () => {
      const seams = steps(-200, 200, 26).map((x) => `M${x - 100},-50l200,100M${x + 100},-50l-200,100`);
      line(brush, seams.join(''), alpha(ink, 0.35), 1);
      for (const _ of steps(0, 14)) {
        const size = luck.between(4, 16);
        path(brush, oval(luck.between(-90, 90), luck.between(-40, 40), size, size / 2), alpha(PALETTE.rust, 0.2));
      }
      at(0, 16, shine(90, light, 0.5))(brush, luck);
    });
    line(brush, rim(0), tone(steel, 0.1), 2.4);
  };

function farWall(brush: Brush, luck: Luck, light: string) {
  const sky = ramp(brush, 0, -height, 0, 0, [mix(gloom, light, 0.06), mix(gloom, light, 0.36), light]);
  path(brush, vault(radius), sky);
  clipped(brush, vault(radius), () => {
    const ribs = [30, 60, 84].map(vault).join('');
    line(brush, `${ribs}M-100,-36q100,-50 200,0M-90,-70q90,-42 180,0`, alpha(gloom, 0.45), 1.6);
    for (const x of steps(-radius, radius, 13))
      rect(brush, x, -luck.between(34, 68) + Math.abs(x) / 4, 12, 70, alpha(mix(gloom, light, 0.12), 0.8));
  });
  inkedLine(brush, vault(radius), mix(steel, light, 0.45), 4);
  line(brush, 'M-86,-40A92,114 0 0 1 -38,-103', '#ffffff70', 3);
}

/** With the middle of its floor at (0, 0). */
export function paintDome(brush: Brush, id: string) {
  const { light, broken, things } = TOWNS[id];
  const luck = new Luck(id);
  scoped(brush, () => {
    if (broken) brush.clip(new Path2D(UNBROKEN));
    farWall(brush, luck, light);
  });
  group(platform(light), ...things, at(0, 14, shine(80, PALETTE.lamp, 0.22)))(brush, luck);
}
