// Masonry and scrap on the move: pieces that are destroyed, and what the roof lets fall.
import { around, raised } from '../../art/geometry';
import { clamp, easeOut, steps, TAU } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { pieceAt, type Terrain } from '../../board/terrain';
import type { Piece } from '../../board/tiles';
import { during, type Effect, fading, jostled, several, together } from './effect';
import { dust } from './particles';
import { lump, puff, RADIUS } from './pictures';
import { BURSTS, type Ground } from './weapons/bursts';

export const COLLAPSE_MS = 1100;
/** The share of its time at which a falling stone lands. */
export const LANDS = 0.32;
const STONE = '#a39c8e';
const SCRAP = ['#8b9391', '#b5563c', '#3a3c44'];
const DUST = ['#8d8474', '#aaa08c'];

const MATERIALS: Partial<Record<Piece['id'], string>> = {
  crates: '#b0793c',
  barrels: '#b5563c',
  sandbags: '#cdb68a',
  brazier: '#8a4524',
  wreck: '#8a4524',
  tank: '#8b9391',
  machine: '#c8953c',
  door: '#8b9391',
  ruin: '#b58068',
};

/** The cells whose cover has been knocked down. A door that opens is not. */
export const demolished = (before: Terrain, after: Terrain) =>
  steps(0, before.pieces.length).filter((cell) => {
    const [was, is] = [pieceAt(before, cell), pieceAt(after, cell)];
    const isRemains = ['none', 'rubble', 'ruin', 'crater', 'flames'].includes(is.id);
    return was.id !== is.id && isRemains && (was.cover > 0 || was.id === 'doorway');
  });

/** It is thrown from a height above a point of the floor, lands, and hops once. */
function fragment(foot: Point, height: number, size: number, colour: string, variant: number, force = 1): Effect {
  const [heading, reach, lob] = [
    Math.random() * TAU,
    (30 + Math.random() * 65) * force,
    (20 + Math.random() * 55) * force,
  ];
  const lands = 0.42 + Math.random() * 0.2;
  return (pad, progress) => {
    const [flown, hop] = [Math.min(1, progress / lands), clamp((progress - lands) / 0.18)];
    const out = reach * (flown * 0.85 + hop * 0.15);
    const floor = around(foot, heading, out);
    const rise = height * (1 - flown) + 4 * lob * flown * (1 - flown) + 30 * hop * (1 - hop);
    pad.stamp(lump(colour, variant), raised(floor, rise), size / RADIUS, fading(progress, 0.2), heading + out / 14);
  };
}

/** It starts thick, to cover the moment when the piece is changed for its remains. */
const pall = (foot: Point, height: number, count: number) =>
  several(count, (index) => {
    const [start, drift] = [jostled(raised(foot, (height * (count - index)) / count), 20), Math.random() * 50 - 25];
    return (pad, progress) => {
      const swell = easeOut(progress);
      const at = { x: start.x + drift * swell, y: start.y + (foot.y - start.y) * swell * 0.4 };
      const opacity = 0.92 * Math.min(1, 0.3 + progress * 14) * fading(progress, 0.7);
      pad.stamp(puff(DUST[index % 2], index), at, (32 + swell * 24) / RADIUS, opacity);
    };
  });

export function collapse(foot: Point, { id, cover }: Piece): Effect {
  const tall = cover === 2;
  const [height, count] = tall ? [104, 15] : [28, 9];
  return together(
    pall(foot, height, tall ? 8 : 3),
    during(0.05, 0.8, dust(foot, tall ? 72 : 48)),
    several(count, (index) =>
      fragment(foot, Math.random() * height, 5 + Math.random() * (tall ? 9 : 6), MATERIALS[id] ?? STONE, index),
    ),
  );
}

/** A stone drops out of the dark, and shatters. */
export function fallingStone(foot: Point, size: number): Effect {
  const variant = Math.floor(size * 7);
  return together(
    during(0, LANDS, (pad, progress) => {
      const at = raised(foot, 520 * (1 - progress ** 2) + size / 2);
      pad.streak(raised(at, 150 * progress), at, size * 0.9, DUST[1], 0.3 * progress);
      pad.stamp(lump(STONE, variant), at, size / RADIUS, Math.min(1, progress * 4), variant + progress * 3);
    }),
    during(
      LANDS,
      1,
      together(
        pall(foot, 14, 1),
        several(3, (index) => fragment(foot, 4, size * 0.42, STONE, index)),
      ),
    ),
  );
}

/** A vehicle's fuel goes up, and throws its plates and wheels about. */
export const blowUp = (ground: Ground): Effect =>
  together(
    BURSTS.demolition.effect(ground),
    during(0.15, 1, BURSTS.fire.effect({ ...ground, cells: [ground.foot] })),
    several(14, (index) => fragment(ground.foot, 30, 7 + Math.random() * 9, SCRAP[index % SCRAP.length], index, 2.2)),
  );
