// A placed charge blinks, inside a taped border round the cells that it will cover. For a trap, they are those that set it off.
import { along, raised } from '../../../art/geometry';
import { TAU } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import { depth } from '../../../art/projection';
import type { Burst } from '../../../battle/queries/bursts';
import type { Trap, World } from '../../../battle/world';
import { cellsUnder } from '../../../board/templates';
import type { Cell } from '../../../board/terrain';
import { armOf } from '../../../content/arms';
import { byStorey, diamondOf, edgesOf } from '../../cellShapes';
import type { Figure } from '../../figures/Figure';
import type { Viewpoint } from '../../Viewpoint';
import { looseWeapon, type Picture } from '../pictures';
import type { Presence, Presences } from './presence';
import { type Draw, inCell } from './presence';

const BLINK_MS = 900;
const [TAPE, HIDDEN_TAPE] = ['#ff5a48', '#9fb8c4'];
const FADE_MS = 120;

/** It starts lit, so that it stays lit when the clock is stopped. */
const pulseAt = (time: number) => (1 + Math.cos((time / BLINK_MS) * TAU)) / 2;

const device =
  (picture: Picture): Draw =>
  (pad, foot, time, strength) => {
    const at = raised(foot, 6);
    const [lamp, lit] = [raised(at, 13), pulseAt(time) ** 2 * strength];
    pad.light(lamp, 54, PALETTE.danger, lit);
    pad.stamp(picture, at, 0.72, strength);
    pad.disc(lamp, 4.5, PALETTE.ink, strength);
    pad.disc(lamp, 3, '#7a1410', strength);
    pad.star(lamp, 13 * lit, 4, 0, '#ff6a58');
    pad.disc(lamp, 2.6, '#ffe6dc', lit);
  };

const cordon = (cells: readonly Cell[], storey: number, tape: string, view: Viewpoint): Presence => ({
  fadeMs: FADE_MS,
  order: (topStorey) => (storey <= topStorey ? depth.floorMarks(storey) + 1 : undefined),
  draw(pad, time, strength) {
    for (const cell of cells)
      pad.polygon(
        diamondOf(view, cell, 0.5),
        tape === TAPE ? PALETTE.danger : tape,
        (0.1 + 0.12 * pulseAt(time)) * strength,
      );
    for (const [from, to] of edgesOf(view, cells, new Set(cells))) {
      pad.line([from, to], 7, PALETTE.ink, 0.9 * strength);
      for (const start of [1 / 12, 5 / 12, 9 / 12])
        pad.line([along(from, to, start), along(from, to, start + 1 / 6)], 4.5, tape, strength);
    }
  },
});

export const chargesIn = (world: World, view: Viewpoint, figures: readonly Figure[]): Presences =>
  [...world.charges, ...world.traps].flatMap((laid): Presences => {
    const { fighter, slot, at, towards = at, hidden, cells: guarded } = laid as Partial<Trap> & Burst;
    const { template, host } = armOf(world.fighter[fighter], slot);
    const cells = guarded?.length ? guarded : template ? cellsUnder(world.terrain, template, at, towards) : [at];
    const tape = hidden ? HIDDEN_TAPE : TAPE;
    const key = `charge ${fighter} ${slot} ${at} ${tape}`;
    return [
      [key, inCell(view, at, 0.2, device(looseWeapon(figures[fighter].appearance, host)), FADE_MS)],
      ...byStorey(world.terrain, cells).map(({ storey, own }): Presences[number] => [
        `${key} ${storey}`,
        cordon(own, storey, tape, view),
      ]),
    ];
  });
