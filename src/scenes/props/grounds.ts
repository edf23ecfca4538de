// A base has a battlemented line round it, and an exit has chevrons that lead off the board.
import { isWithin } from '../../art/geometry';
import { PALETTE, tone } from '../../art/paint';
import { depth } from '../../art/projection';
import { chevron } from '../../art/props/defences';
import { turned } from '../../art/turning';
import type { Ground } from '../../battle/world';
import { type Cell, xOf, yOf } from '../../board/terrain';
import { byStorey } from '../cellShapes';
import type { Presence, Presences } from '../effects/lasting/presence';
import { FADE_MS, THROUGH_WALLS } from '../effects/lasting/presence';
import type { Viewpoint } from '../Viewpoint';
import { type Border, bordersOf, waysOut } from './borders';
import { stand } from './stand';

/** Along a side from -0.5 to 0.5, and in from it. */
const PROFILES: Record<Ground['kind'], number[][]> = {
  base: [
    [-0.5, 0.2],
    [-0.37, 0.2],
    [-0.37, 0.06],
    [-0.13, 0.06],
    [-0.13, 0.2],
    [0.13, 0.2],
    [0.13, 0.06],
    [0.37, 0.06],
    [0.37, 0.2],
    [0.5, 0.2],
  ],
  exit: [
    [-0.5, 0.05],
    [0.5, 0.05],
  ],
};
const MARCH_MS = 1500;

const onBorder = (view: Viewpoint, { cell, side: [dx, dy] }: Border, [along, inwards]: number[]) =>
  view.pointIn(cell, dx * (0.5 - inwards) + dy * along, dy * (0.5 - inwards) + dx * along);

function outline(
  view: Viewpoint,
  kind: Ground['kind'],
  borders: Border[],
  colour: string,
  ghostly: boolean,
): Presence['draw'] {
  const pale = tone(colour, 0.45);
  return (pad, _, strength, sight) => {
    for (const border of borders) {
      const edge = [0.5, -0.5].map((along) => onBorder(view, border, [along, 0]));
      if (!isWithin(sight, edge[0], 60)) continue;
      if (ghostly) {
        pad.line(edge, 2, pale, 0.28 * strength);
        continue;
      }
      const inner = PROFILES[kind].map((point) => onBorder(view, border, point));
      pad.line(edge, 5, PALETTE.ink, 0.8 * strength);
      pad.polygon([...inner, ...edge], colour, 0.85 * strength);
      pad.line(edge, 2, pale, strength);
    }
  };
}

function chevrons(view: Viewpoint, cells: readonly Cell[], colour: string): Presence['draw'] {
  const { terrain } = view;
  const ways = waysOut(terrain, cells);
  return (pad, time, strength, sight) => {
    for (const [place, cell] of cells.entries()) {
      const foot = view.pointIn(cell);
      if (!isWithin(sight, foot, 60)) continue;
      const [dx, dy] = ways[place];
      const { x, y } = turned({ width: 0, height: 0 }, view.quarter, { x: dx, y: dy });
      const wave = Math.cos((time / MARCH_MS - (xOf(terrain, cell) * dx + yOf(terrain, cell) * dy) / 4) * Math.PI * 2);
      stand(pad, chevron(colour, x, y), foot, (0.72 + 0.22 * wave) * strength);
    }
  };
}

export function groundsIn(grounds: readonly Ground[], view: Viewpoint, colourOf: (team: number) => string): Presences {
  const { terrain } = view;
  return grounds.flatMap(({ kind, team, cells }, id) =>
    byStorey(terrain, cells).flatMap(({ storey, own }) => {
      const [colour, borders] = [colourOf(team), bordersOf(terrain, own)];
      const layer = (name: string, order: number, draw: Presence['draw']): Presences[number] => [
        `${kind} ${id} ${team} ${name} ${own} ${borders.map(({ cell, side }) => [cell, side])}`,
        { fadeMs: FADE_MS, order: (topStorey) => (storey <= topStorey ? order : undefined), draw },
      ];
      const floor = depth.floorMarks(storey) - 0.6;
      return [
        layer('line', floor, outline(view, kind, borders, colour, false)),
        layer('ghost', THROUGH_WALLS, outline(view, kind, borders, colour, true)),
        ...(kind === 'exit' ? [layer('chevrons', floor, chevrons(view, own, colour))] : []),
      ];
    }),
  );
}
