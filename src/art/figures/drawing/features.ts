// What grows on beasts, mutants and the scarred.
import { oval } from '../../paint';
import type { Paint } from './colours';
import { numbersIn } from './outlines';
import { at, cel, flat, group, repeat, shine } from './parts';

/** A horn, a claw or a quill. It points up before it is turned, and hooks clockwise unless `width` is negative. */
export const horn = (x: number, y: number, degrees: number, length: number, width = 4.5, paint: Paint = 'bone') =>
  at(
    x,
    y,
    degrees,
    cel(
      `M${-width},2Q${-width * 1.2},${-length * 0.6} ${width * 1.1},${-length}Q${width * 0.3},${-length * 0.45} ${width},2Z`,
      paint,
      length > 24 ? 3 : 2,
    ),
  );

/** Teeth along a jaw, pointing down for a positive `length`. */
export const fangs = (x: number, y: number, count: number, gap: number, length: number, paint: Paint = 'white') =>
  repeat(count, (tooth) =>
    flat(
      `M${x + tooth * gap},${y}l${gap / 2},${length * (tooth % 2 ? 0.7 : 1)}L${x + (tooth + 1) * gap},${y}Z`,
      paint,
      1.2,
    ),
  );

/** A slanted, glowing eye under a scowl. */
export const glare = (x: number, y: number, size = 1) =>
  at(
    x,
    y,
    0,
    group(
      flat('M-9,-7L9,-1L7,4Q-4,8 -8,0Z', 'ink'),
      flat('M-5.5,-3L6,1Q-2,6 -5.5,-3Z', 'eye'),
      flat(oval(0.6, 0.6, 1, 2.2), 'ink'),
      shine(0, 0, 12, 'eye'),
    ),
    size,
  );

/** Marks on a hide, each `x,y,radius`. */
export const spots = (marks: string, paint: Paint, inkWidth = 0) =>
  flat(
    marks
      .split(' ')
      .map((mark) => {
        const [x, y, radius] = numbersIn(mark);
        return oval(x, y, radius, radius * 0.8);
      })
      .join(''),
    paint,
    inkWidth,
  );

/** Tapering stripes that hang from a line. */
export const stripes = (x: number, y: number, count: number, gap: number, length: number, paint: Paint = 'peltLine') =>
  repeat(count, (stripe) =>
    flat(
      `M${x + stripe * gap},${y}q${-gap * 0.2},${length * 0.6} ${gap * 0.15},${length * (stripe % 2 ? 0.8 : 1)}q0,${-length * 0.5} ${gap * 0.4},${-length}Z`,
      paint,
    ),
  );
