// A scenario's props. Each is a few layers, sorted round any fighter who shares its cell.
import { beside, raised } from '../../art/geometry';
import { arch, TAU } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { BURST_CAGE_FRONT, CAGE_BACK, CAGE_FLOOR, CAGE_FRONT } from '../../art/props/cage';
import type { Drawing } from '../../art/props/drawing';
import { propsOnBoard } from '../../art/props/onBoard';
import { BRACKETS, pinFor } from '../../art/props/pins';
import { GATE, RACE_GATE, RACE_LINE } from '../../art/props/raceGate';
import { HEAP, RUMMAGED, STRONGBOX } from '../../art/props/salvage';
import { FIREBOX, STILL, WRECKED_STILL } from '../../art/props/still';
import { PRIZE_GOLD } from '../../art/terrain/themes';
import type { World } from '../../battle/world';
import type { PropKind } from '../../content/props';
import { cycling, WHITE_HOT } from '../effects/effect';
import { FIRE, flameAt } from '../effects/fire';
import type { Presences } from '../effects/lasting/presence';
import { type Draw, inCell, type Layer } from '../effects/lasting/presence';
import { puff, RADIUS } from '../effects/pictures';
import type { Sketchpad } from '../effects/Sketchpad';
import type { Viewpoint } from '../Viewpoint';
import { stand } from './stand';

type Look = [Layer, Draw][];

const [BEHIND, BEFORE] = [-0.3, 0.3];
/** A pin stands this high over an empty cell, and at least `OVER_HEADS` over a fighter. */
const PIN_PX: Record<PropKind, number> = { loot: 44, cache: 60, site: 120, cage: 142, checkpoint: 122 };
const OVER_HEADS = 112;

const plain =
  (drawing: Drawing): Draw =>
  (pad, foot, _, strength) =>
    stand(pad, drawing, foot, strength);

/** It starts lit, so that it stays lit when the clock is stopped. */
function glint(pad: Sketchpad, at: Point, time: number, strength: number) {
  const lit = Math.max(0, Math.cos((time / 2300) * TAU)) ** 4 * strength;
  pad.star(at, 11 * lit, 4, 0, WHITE_HOT);
}

const strongbox =
  (aside: number, down: number): Draw =>
  (pad, foot, time, strength) => {
    const at = beside(foot, aside, down);
    pad.light(raised(at, 12), 52, PRIZE_GOLD, 0.4 * strength);
    stand(pad, STRONGBOX, at, strength);
    glint(pad, beside(at, 5, -16), time, strength);
  };

const heap: Draw = (pad, foot, time, strength) => {
  stand(pad, HEAP, foot, strength);
  glint(pad, beside(foot, 31, -5), time, strength);
  glint(pad, beside(foot, -31, -9), time + 900, strength);
};

const smoking = (pad: Sketchpad, from: Point, colour: string, size: number, time: number, opacity: number) =>
  cycling(4, 3400, time, (age, index) => {
    const at = beside(from, Math.sin(index * 2 + age * 3) * 7 - age * 10, -age * size * 4.5);
    pad.stamp(puff(colour, index), at, (size * (0.5 + age)) / RADIUS, arch(age) * opacity);
  });

const still: Draw = (pad, foot, time, strength) => {
  pad.light(beside(foot, FIREBOX.x, FIREBOX.y + 12), 62, FIRE[2], (0.6 + 0.1 * Math.sin(time / 170)) * strength);
  stand(pad, STILL, foot, strength);
  smoking(pad, beside(foot, 36, -44), '#d8e4e4', 9, time, 0.45 * strength);
};

const ruin: Draw = (pad, foot, time, strength) => {
  const pot = beside(foot, FIREBOX.x, -28);
  pad.light(pot, 70, FIRE[3], 0.5 * strength);
  smoking(pad, raised(pot, 14), '#55504f', 20, time, 0.85 * strength);
  stand(pad, WRECKED_STILL, foot, strength);
  flameAt(pad, pot, 26 * strength, time / 130);
};

const gate: Draw = (pad, foot, time, strength) => {
  for (const side of [-1, 1])
    pad.light(
      beside(foot, side * GATE.aside, -GATE.lamps),
      44,
      GATE.light,
      (0.7 + 0.25 * side * Math.sin(time / 420)) * strength,
    );
  stand(pad, RACE_GATE, foot, strength);
};

const LOOKS: Record<PropKind, (done: boolean, shared: boolean) => Look> = {
  loot: (_, shared) => [[BEFORE, shared ? strongbox(-22, 9) : strongbox(0, 2)]],
  cache: (done) => [[BEHIND, done ? plain(RUMMAGED) : heap]],
  site: (done) => [[BEHIND, done ? ruin : still]],
  cage: (done) => [
    ['floor', plain(CAGE_FLOOR)],
    [BEHIND, plain(CAGE_BACK)],
    [BEFORE, plain(done ? BURST_CAGE_FRONT : CAGE_FRONT)],
  ],
  checkpoint: () => [
    ['floor', plain(RACE_LINE)],
    [BEHIND, gate],
  ],
};

const marker = (pin: Drawing, height: number): Look => [
  ['floor', plain(BRACKETS)],
  [
    'through',
    (pad, foot, time, strength) => {
      stand(pad, BRACKETS, foot, 0.22 * strength);
      stand(pad, pin, raised(foot, height + 2.5 * Math.sin(time / 520)), strength);
    },
  ],
];

export const propsIn = ({ props, position }: World, view: Viewpoint): Presences =>
  propsOnBoard(props).flatMap(({ kind, cell, number, done }): Presences => {
    const shared = position.includes(cell);
    const height = Math.max(PIN_PX[kind], shared ? OVER_HEADS : 0);
    const keyed = (state: string, look: Look): Presences =>
      look.map(([layer, draw]) => [`${kind} ${number} ${cell} ${state} ${layer}`, inCell(view, cell, layer, draw)]);
    return [
      ...keyed(`${done} ${kind === 'loot' && shared}`, LOOKS[kind](done, shared)),
      ...(done ? [] : keyed(`pin ${height}`, marker(pinFor(kind, number), height))),
    ];
  });
