import type { Luck } from '../../Luck';
import { alpha, type Brush, mix, newBrush, ramp, rect } from '../../paint';
import { TEXELS } from '../space';
import type { Liquid } from '../themes';
import { type Band, MARBLE_PX, marbling } from './noise';

/** A liquid's pattern repeats after so many cells. */
export const CURRENT = { cells: 4, cellPx: MARBLE_PX / 4 };
export type CurrentLayer = 'body' | 'sheen';

const CLEAR = '#00000000';

function bandsOf({ body, crust, bright }: Liquid, layer: CurrentLayer): Band[] {
  const toward = (colour: string, amount: number) => alpha(mix(body, colour, amount), 1);
  if (layer === 'sheen') {
    return [
      [0.24, CLEAR],
      [0.3, alpha(bright, 0.07)],
      [0.325, alpha(bright, 0.24)],
    ];
  }
  return [
    [0.11, toward(bright, 0.7)],
    [0.2, toward(bright, 0.45)],
    [0.32, toward(bright, 0.24)],
    [0.42, toward(bright, 0.06)],
    [0.445, toward(bright, 0.55)],
    [0.6, toward(crust, 0.08)],
    [0.75, toward(crust, 0.34)],
    [1, toward(crust, 0.62)],
  ];
}

/** Currents and scum, running on past the repeat so that a cell can be cut from anywhere in it. */
export function paintCurrent(liquid: Liquid, layer: CurrentLayer) {
  const side = MARBLE_PX + CURRENT.cellPx + 4;
  const brush = newBrush(side, side);
  rect(brush, 0, 0, side, side, marbling(bandsOf(liquid, layer)));
  return brush.canvas;
}

const puddles = new Map<Liquid, CanvasPattern>();

/** For a puddle on a raised floor, which has nowhere to run. */
export function stagnant(liquid: Liquid) {
  const puddle = puddles.get(liquid) ?? marbling(bandsOf(liquid, 'body'));
  puddles.set(liquid, puddle);
  puddle.setTransform(new DOMMatrix().scale(TEXELS / CURRENT.cellPx));
  return puddle;
}

/** A falling sheet that thins to nothing. */
export function cascade(brush: Brush, luck: Luck, x: number, y: number, width: number, height: number, liquid: Liquid) {
  const { body, crust, bright } = liquid;
  const falling = (colours: string[]) => ramp(brush, 0, y, 0, y + height, colours);
  rect(brush, x, y, width, height, falling([mix(body, bright, 0.2), mix(body, crust, 0.25), alpha(crust, 0)]));
  for (let streak = 0; streak < width / 3; streak++) {
    const colour = luck.pick([bright, mix(body, crust, 0.7)]);
    const fade = falling([alpha(colour, 0.75), alpha(colour, 0)]);
    rect(brush, x + luck.between(0, width - 3), y, luck.between(1, 3), height * luck.between(0.3, 1), fade);
  }
}
