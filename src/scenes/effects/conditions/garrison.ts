// The two conditions that belong to a base: its barricades, and its searchlights and alarm.
import { around, distance, headingOf, isWithin, polar, raised } from '../../../art/geometry';
import { clamp } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import { centreOf, depth, project, type Spot } from '../../../art/projection';
import { type Barricade, BEACON, BEACON_PX, barricade, MAST, MAST_PX, SEARCHLIGHT } from '../../../art/props/defences';
import { DETAIL } from '../../../art/props/drawing';
import { type Cell, pieceAt, shifted, type Terrain } from '../../../board/terrain';
import { type Border, frontsOf } from '../../props/borders';
import { pictureOf, stand } from '../../props/stand';
import type { Viewpoint } from '../../Viewpoint';
import type { Presence, Presences } from '../lasting/presence';
import { type Draw, FADE_MS } from '../lasting/presence';
import { pool } from './pictures';

const PATTERN: Barricade[] = ['plates', 'wire', 'banner', 'wire', 'plates'];
const SEARCHLIGHTS = 3;
const MOST_BEACONS = 6;
const SWEEP = { ms: 1900, arc: 0.85, cells: 5.5 };
const BEAM_PX = [84, 62, 34];

/** On a border, `along` it from its middle. */
function spotOn(terrain: Terrain, { cell, side: [dx, dy] }: Border, along = 0): Spot {
  const { x, y, storey } = centreOf(terrain, cell);
  return { x: x + dx * 0.5 + dy * along, y: y + dy * 0.5 + dx * along, storey };
}

/** `order` is for what does not sort where it stands. */
const standingAt = (view: Viewpoint, spot: Spot, draw: Draw, order?: number): Presence => ({
  fadeMs: FADE_MS,
  order: (topStorey) => (spot.storey <= topStorey ? (order ?? depth.standing(view.toView(spot))) : undefined),
  draw(pad, time, strength, sight) {
    const foot = project(view.toView(spot));
    if (order !== undefined || isWithin(sight, foot, 160)) draw(pad, foot, time, strength);
  },
});

const nameOf = ({ cell, side }: Border) => `${cell} ${side}`;

/** Doorways and ladders are left clear. */
function frontsToBuildOn(terrain: Terrain, cells: readonly Cell[]) {
  const isWay = (cell: Cell) => ['door', 'doorway', 'ladder'].includes(pieceAt(terrain, cell).id);
  const fronts = frontsOf(terrain, cells);
  const clear = fronts.filter(
    ({ cell, side }) => ![cell, shifted(terrain, cell, ...side), shifted(terrain, cell, ...side, -1)].some(isWay),
  );
  return clear.length ? clear : fronts;
}

export const barricadesRound = (
  cells: readonly Cell[],
  view: Viewpoint,
  colour: string,
  breached: boolean,
): Presences =>
  frontsToBuildOn(view.terrain, cells).map((border) => {
    const spot = spotOn(view.terrain, border);
    const drawing = barricade(PATTERN[Math.floor(spot.x + spot.y * 3) % PATTERN.length], colour, breached);
    const followsX = () => (border.side[0] === 0) === (view.quarter % 2 === 0);
    return [
      `barricade ${nameOf(border)} ${breached}`,
      standingAt(view, spot, (pad, foot, _, strength) => stand(pad, drawing, foot, strength, followsX() ? 1 : -1)),
    ];
  });

/** So many of some borders, each as far as can be from those before it. */
function spreadOut(terrain: Terrain, borders: Border[], count: number, leastGap: number) {
  const chosen = borders.slice(0, 1);
  const gapOf = (border: Border) => {
    const spot = spotOn(terrain, border);
    return Math.min(...chosen.map((other) => distance(spot, spotOn(terrain, other))));
  };
  while (chosen.length && chosen.length < count) {
    const gaps = borders.map(gapOf);
    if (Math.max(...gaps) < leastGap) break;
    chosen.push(borders[gaps.indexOf(Math.max(...gaps))]);
  }
  return chosen;
}

function searchlight(view: Viewpoint, border: Border, place: number): Presences {
  const { width, height } = view.terrain;
  const spot = spotOn(view.terrain, border, 0.5);
  const inwards = headingOf(spot, { x: width / 2, y: height / 2 });
  const outwards = headingOf(
    { x: 0, y: 0 },
    { x: Math.cos(inwards) + border.side[0] * 1.2, y: Math.sin(inwards) + border.side[1] * 1.2 },
  );
  const aimAt = (time: number) => {
    const beat = time / SWEEP.ms + place * 2.1;
    const [heading, reach] = [outwards + Math.sin(beat) * SWEEP.arc, SWEEP.cells + Math.sin(beat * 0.63) * 1.2];
    const { x, y } = polar(spot, heading, reach);
    return project(view.toView({ x: clamp(x, 1, width - 1), y: clamp(y, 1, height - 1), storey: 0 }));
  };
  const mast = standingAt(view, spot, (pad, foot, time, strength) => {
    const head = raised(foot, MAST_PX);
    stand(pad, MAST, foot, strength);
    pad.stamp(pictureOf(SEARCHLIGHT), head, 1 / DETAIL, strength, headingOf(head, aimAt(time)));
  });
  const beam: Draw = (pad, foot, time, strength) => {
    const [head, aim] = [raised(foot, MAST_PX), aimAt(time)];
    // The beam's edges are tangent to the pool, which is half as tall as it is wide.
    const across = headingOf(head, { x: aim.x, y: head.y + (aim.y - head.y) * 2 }) + Math.PI / 2;
    for (const radius of BEAM_PX) {
      const rim = [0, 1, 2, 3, 4, 5, 6].map((step) => across - (step * Math.PI) / 6);
      pad.polygon([head, ...rim.map((turn) => around(aim, turn, radius))], '#fff4d8', 0.06 * strength);
    }
    pad.shine(pool('#fff0c8'), aim, 1, 0.36 * strength);
    pad.light(head, 46, '#fff0c8', 0.6 * strength);
  };
  return [
    [`mast ${nameOf(border)}`, mast],
    [`beam ${nameOf(border)}`, standingAt(view, spot, beam, depth.glow)],
  ];
}

/** It turns a little under once a second, and starts lit, so that it stays lit when the clock is stopped. */
const beacon = (view: Viewpoint, border: Border) =>
  standingAt(view, spotOn(view.terrain, border), (pad, foot, time, strength) => {
    const [lamp, turn] = [raised(foot, BEACON_PX), time / 190 + 0.9];
    pad.light(lamp, 40, PALETTE.danger, 0.9 * strength);
    stand(pad, BEACON, foot, strength);
    for (const way of [0, Math.PI]) {
      for (const [reach, spread] of [
        [84, 0.3],
        [52, 0.2],
      ]) {
        const tips = [-spread, 0, spread].map((aside) => turn + way + aside);
        pad.polygon([lamp, ...tips.map((tip) => around(lamp, tip, reach))], PALETTE.danger, 0.24 * strength);
      }
    }
  });

/** On the floor, so that it does not wash out the fighters. */
function beaconGlow(view: Viewpoint, border: Border) {
  const spot = spotOn(view.terrain, border);
  const draw: Draw = (pad, foot, time, strength) =>
    pad.shine(pool('#ff2010'), foot, 1.05, (0.24 + 0.1 * Math.cos(time / 190)) * strength);
  return standingAt(view, spot, draw, depth.floorMarks(spot.storey) - 0.8);
}

export function watchOver(cells: readonly Cell[], view: Viewpoint, alarm: boolean): Presences {
  const { terrain } = view;
  const fronts = frontsToBuildOn(terrain, cells);
  return [
    ...spreadOut(terrain, fronts, SEARCHLIGHTS, 4).flatMap((border, place) => searchlight(view, border, place)),
    ...(alarm ? spreadOut(terrain, fronts, MOST_BEACONS, 2.5) : []).flatMap(
      (border): Presences => [
        [`beacon ${nameOf(border)}`, beacon(view, border)],
        [`beacon glow ${nameOf(border)}`, beaconGlow(view, border)],
      ],
    ),
  ];
}
