// The vocabulary of the paper dolls. A part is SVG path data in figure units: a fighter is about 200 tall and faces right.
import { radians } from '../../numbers';
import { type Brush, glow, line, onPaint, oval, PALETTE, path, scoped, tone } from '../../paint';
import type { Colours, Paint } from './colours';
import { soil } from './soil';

export type Part = (brush: Brush, colours: Colours) => void;

const SPOTLESS: Paint[] = ['skin', 'hair'];

/** Remembers each result. Every pose reuses the same paths and colours. */
function memoised<Result>(make: (key: string) => Result) {
  const results = new Map<string, Result>();
  return (key: string) => results.get(key) ?? (results.set(key, make(key)).get(key) as Result);
}

const shapeOf = memoised((data) => new Path2D(data));
const surroundOf = memoised((data) => new Path2D(`M-400,-400h800v800h-800Z${data}`));
const tonesOf = memoised((colour) => ({
  light: tone(colour, 0.42),
  shadow: tone(colour, -0.33),
  deep: tone(colour, -0.46),
}));

/** Fills whatever the shape, once shifted, leaves uncovered. */
function crescent(brush: Brush, data: string, x: number, y: number, fill: string) {
  brush.translate(x, y);
  brush.fillStyle = fill;
  brush.fill(surroundOf(data), 'evenodd');
  brush.translate(-x, -y);
}

/** The whole style: an ink line, a hard shadow `shade` deep at lower left, a thin highlight at upper right. */
export const cel =
  (data: string, paint: Paint, shade = 5, pattern?: Part): Part =>
  (brush, colours) => {
    const { closeUp } = colours;
    const shape = shapeOf(data);
    brush.strokeStyle = PALETTE.ink;
    brush.lineWidth = closeUp ? 3.4 : 2.8;
    brush.stroke(shape);
    brush.fillStyle = colours[paint];
    brush.fill(shape);
    // At board size, shading on a small part only muddies it.
    if (shade < 3 && !closeUp && !pattern) return;
    const { light, shadow, deep } = tonesOf(colours[paint]);
    const reach = closeUp ? shade * 1.3 : shade;
    scoped(brush, () => {
      brush.clip(shape);
      crescent(brush, data, reach, -reach * 0.75, closeUp ? deep : shadow);
      if (shade > 3 || closeUp) crescent(brush, data, -1.6, 2.2, light);
      pattern?.(brush, colours);
      if (!closeUp) return;
      if (shade > 2 && !SPOTLESS.includes(paint)) soil(brush, data.length);
      // Swells the line on the shadow side, like a brush.
      crescent(brush, data, shade * 0.36, -shade * 0.26, PALETTE.ink);
    });
    // A clip's soft edge leaves a thread of colour between the line and its swell.
    if (closeUp) line(brush, data, PALETTE.ink, 0.6);
  };

/** Detail too fine for the board. */
export const fine =
  (part: Part): Part =>
  (brush, colours) => {
    if (colours.closeUp) part(brush, colours);
  };

export const flat =
  (data: string, paint: Paint, inkWidth = 0): Part =>
  (brush, colours) =>
    path(brush, data, colours[paint], inkWidth ? PALETTE.ink : undefined, inkWidth);

export const stroke =
  (data: string, paint: Paint = 'ink', width = 1.6): Part =>
  (brush, colours) =>
    line(brush, data, colours[paint], width);

export const group =
  (...parts: Part[]): Part =>
  (brush, colours) => {
    for (const part of parts) part(brush, colours);
  };

export const NOTHING = group();

export const repeat = (count: number, partAt: (index: number) => Part) =>
  group(...Array.from({ length: count }, (_, index) => partAt(index)));

/** A hose, a cable or a lash. */
export const cord = (data: string, paint: Paint, width = 4) =>
  group(stroke(data, 'ink', width + 3.4), stroke(data, paint, width));

/** Moves a part, turns it clockwise, and scales it. */
export const at =
  (x: number, y: number, degrees: number, part: Part, scaleX = 1, scaleY = Math.abs(scaleX)): Part =>
  (brush, colours) =>
    scoped(brush, () => {
      brush.translate(x, y);
      brush.rotate(radians(degrees));
      brush.scale(scaleX, scaleY);
      part(brush, colours);
    });

/** Draws a part in other paints. */
export const repainted =
  (paints: (colours: Colours) => Partial<Colours>, part: Part): Part =>
  (brush, colours) =>
    part(brush, { ...colours, ...paints(colours) });

/** A pattern for a surface so broad that it needs wear even at board size. */
export const GRIME: Part = (brush, { closeUp }) => {
  if (!closeUp) soil(brush, 1);
};

/** Light that falls only on what is already drawn, so the outline stays crisp. */
export const shine =
  (x: number, y: number, radius: number, paint: Paint): Part =>
  (brush, colours) =>
    onPaint(brush, () => glow(brush, x, y, radius, colours[paint], 0.6));

export const lens = (x: number, y: number, radius: number, paint: Paint = 'eye') =>
  group(
    flat(oval(x, y, radius), paint, 2),
    flat(oval(x + radius * 0.2, y - radius * 0.25, radius * 0.42), 'white'),
    shine(x, y, radius * 2.6, paint),
  );

export const rivets = (...points: [x: number, y: number][]) =>
  fine(flat(points.map(([x, y]) => oval(x, y, 1.7)).join(''), 'edge', 1));

export const spike = (x: number, y: number, degrees: number, length = 16) =>
  at(x, y, degrees, cel(`M-4,2L0,${-length}L4,2Z`, 'metal', 2));

/** Rows of overlapping arcs, for mail and snakeskin; meant as the pattern of a `cel`. */
export function scales(left: number, top: number, width: number, height: number, size: number, paint: Paint) {
  let data = '';
  for (let row = 0; row * size * 0.7 < height; row++) {
    data += `M${left - (row % 2) * (size / 2)},${top + row * size * 0.7}`;
    data += `q${size / 2},${size} ${size},0`.repeat(Math.ceil(width / size) + 1);
  }
  return stroke(data, paint, 1.3);
}
