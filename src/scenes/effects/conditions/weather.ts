// Conditions that hang over the whole board. They are drawn in patches, and only those in sight, so that a large
// board costs no more than a small one. `art/terrain/moods.ts` has what they do to the light.
import { beside, isWithin } from '../../../art/geometry';
import { arch } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import { depth, type Point } from '../../../art/projection';
import { cellAt } from '../../../board/terrain';
import type { Viewpoint } from '../../Viewpoint';
import { fading } from '../effect';
import type { Presence, Presences } from '../lasting/presence';
import { lump, RADIUS } from '../pictures';
import type { Sketchpad } from '../Sketchpad';
import { mist, shaft, speck } from './pictures';

/** In cells. */
const PATCH = 3;
const MARGIN_PX = 240;
const FADE_MS = 900;
/** Under the overlays and all that stands; and over it all, but under the fighters that the player's eye is on. */
const [LOW, HIGH] = [depth.floorMarks(0) - 0.7, depth.glow];

/** `luck` gives a patch's own steady numbers, from 0 to 1. */
type Patch = (pad: Sketchpad, at: Point, time: number, strength: number, luck: (which: number) => number) => void;

/** Its age from 0 to 1, in a life of about `ms` that starts again and again. */
const ageOf = (time: number, ms: number, luck: number) => (time / (ms * (0.8 + luck * 0.4)) + luck * 7) % 1;

/** It lies on only a `share` of the patches, since without a graphics card every pixel of it costs. */
const drifting =
  (colour: string, opacity: number, share: number): Patch =>
  (pad, at, time, strength, luck) => {
    if (luck(12) > share) return;
    const beat = time / 3800 + luck(2) * 20;
    const middle = beside(at, Math.sin(beat) * 34, Math.cos(beat * 0.7) * 8 - 4);
    const size = 1 + 0.1 * Math.sin(beat * 1.3);
    const way = luck(3) < 0.5 ? -1 : 1;
    pad.stamp(
      mist(colour, Math.floor(luck(4) * 3)),
      middle,
      [size * way * 1.3, size * 1.3],
      opacity * strength * (0.85 + 0.15 * Math.sin(beat * 1.7)),
    );
  };

const rising =
  (colour: string, count: number, ms: number, wind: number, height: number): Patch =>
  (pad, at, time, strength, luck) => {
    for (let index = 0; index < count; index++) {
      const age = ageOf(time, ms, luck(10 + index));
      const across = (luck(20 + index) - 0.5) * 240 + age * wind + Math.sin(age * 9 + index) * 9;
      const spot = beside(at, across, (luck(30 + index) - 0.5) * 110 - age * height);
      pad.stamp(
        speck(colour),
        spot,
        (0.6 + luck(40 + index) * 0.6) * (1 - age * 0.4),
        Math.min(1, arch(age) * 2) * strength,
      );
    }
  };

const wisps =
  (colour: string, opacity: number, share: number): Patch =>
  (pad, at, time, strength, luck) => {
    if (luck(5) > share) return;
    const age = ageOf(time, 8000, luck(6));
    const size = 0.5 + age * 0.45;
    pad.stamp(
      mist(colour, 1),
      beside(at, age * 70, -24 - age * 110),
      [size, size * 1.5],
      opacity * arch(age) * strength,
    );
  };

const sifting: Patch = (pad, at, time, strength, luck) => {
  if (luck(5) < 0.26) {
    const pouring = 0.8 + 0.2 * Math.sin(time / 1900 + luck(6) * 20);
    pad.stamp(shaft, beside(at, 0, -170), [1 + luck(7) * 0.9, 1.5], pouring * strength);
    for (let index = 0; index < 4; index++) {
      const age = ageOf(time, 1500, luck(50 + index));
      pad.stamp(
        speck('#d8ccb0'),
        beside(at, (luck(60 + index) - 0.5) * 34, -320 * (1 - age ** 1.5)),
        [0.3, 0.9],
        arch(age) * strength,
      );
    }
  }
  const age = ageOf(time, 2600, luck(8));
  const [fallen, settled] = [Math.min(1, age / 0.45), Math.max(0, age - 0.45) / 0.55];
  const foot = beside(at, (luck(9) - 0.5) * 160, (luck(10) - 0.5) * 70);
  if (settled) pad.stamp(mist('#b8ac94', 0), foot, 0.1 + settled * 0.25, (1 - settled) * strength);
  const opacity = Math.min(1, fallen * 3) * fading(settled, 0.5) * strength;
  pad.stamp(
    lump('#a39c8e', 0),
    beside(foot, settled * 9, -340 * (1 - fallen ** 2)),
    (3.5 + luck(11) * 3) / RADIUS,
    opacity,
    fallen * 6,
  );
};

const WEATHER: Record<string, [order: number, Patch][]> = {
  'toxic-dump': [
    [LOW, drifting('#7fd42a', 0.5, 0.66)],
    [HIGH, wisps('#9ce83c', 0.45, 0.2)],
    [HIGH, rising(PALETTE.toxic, 1, 5200, 12, 80)],
  ],
  'burning-wreckage': [
    [HIGH, wisps('#8a7468', 0.62, 0.5)],
    [HIGH, rising('#ff8a28', 3, 3200, 90, 210)],
  ],
  'collapsing-dome': [
    [LOW, drifting('#a89c84', 0.36, 0.25)],
    [HIGH, sifting],
  ],
};

function everywhere(view: Viewpoint, order: number, patch: Patch): Presence {
  const { terrain } = view;
  const patches: { cell: number; luck: (which: number) => number }[] = [];
  for (let y = 1; y < terrain.height - 1; y += PATCH) {
    for (let x = 1; x < terrain.width - 1; x += PATCH) {
      const cell = cellAt(terrain, x, y, 0);
      patches.push({ cell, luck: (which) => Math.abs(Math.sin(cell * 12.9898 + which * 78.233) * 43758.5453) % 1 });
    }
  }
  return {
    fadeMs: FADE_MS,
    order: () => order,
    draw(pad, time, strength, sight) {
      for (const { cell, luck } of patches) {
        const at = view.pointIn(cell, luck(0) * 1.4 - 0.4, luck(1) * 1.4 - 0.4);
        if (isWithin(sight, at, MARGIN_PX)) patch(pad, at, time, strength, luck);
      }
    },
  };
}

export const weatherOf = (conditions: readonly string[], view: Viewpoint): Presences =>
  Object.entries(WEATHER)
    .filter(([condition]) => conditions.includes(condition))
    .flatMap(([condition, layers]) =>
      layers.map(([order, patch], layer): Presences[number] => [
        `${condition} ${layer}`,
        everywhere(view, order, patch),
      ]),
    );
