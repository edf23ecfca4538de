// Where things lie on the map. A larger or differently shaped sheet spreads the places apart, and never stretches a dome.
import type { Place, Sector } from '../../../content/sector';
import type { Point } from '../../projection';

/** The least room that the map needs, in its own units. */
export const SHEET = { width: 820, height: 540 };
export type Sheet = typeof SHEET;

/** How far the middle of a tunnel swings aside, to round the Circuit or to miss a dome. */
const SWINGS: Record<string, Point> = {
  'east-cirset north-cirset': { x: 38, y: -42 },
  'east-cirset south-cirset': { x: 20, y: 22 },
  'south-cirset west-cirset': { x: -16, y: 26 },
  'north-cirset west-cirset': { x: -48, y: -42 },
  'farville gelttown': { x: -72, y: 30 },
  'farville north-cirset': { x: 0, y: -16 },
  'reliance sludge-harbour': { x: -26, y: 6 },
};

export const spotOf = ({ x, y }: Place, { width, height }: Sheet): Point => ({
  x: (x * width) / 100,
  y: (y * height) / 100,
});

/** The start, control point and end of the curve from one place to another. */
export function courseOf({ places }: Sector, ids: readonly string[], sheet: Sheet) {
  const [from, to] = ids.map((id) => spotOf(places.find((place) => place.id === id) as Place, sheet));
  const swing = SWINGS[ids.toSorted().join(' ')] ?? { x: 0, y: 0 };
  const control = {
    x: (from.x + to.x) / 2 + (swing.x * 2 * sheet.width) / SHEET.width,
    y: (from.y + to.y) / 2 + (swing.y * 2 * sheet.height) / SHEET.height,
  };
  return [from, control, to];
}

export const curveOf = ([from, control, to]: Point[]) =>
  `M${from.x},${from.y}Q${control.x},${control.y} ${to.x},${to.y}`;
