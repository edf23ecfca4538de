// Canvas helpers for every painter. They use OffscreenCanvas, so they work in a worker too.
import { TAU } from './numbers';

export type Brush = OffscreenCanvasRenderingContext2D;
type Style = string | CanvasGradient | CanvasPattern;

export const PALETTE = {
  ink: '#07090d',
  void: '#04080c',
  gloom: '#021119',
  steel: '#8b9391',
  iron: '#565e62',
  dark: '#2b3136',
  rust: '#8a4524',
  hazard: '#e6b122',
  girder: '#c8702c',
  teal: '#4b7f7d',
  oxide: '#a3482f',
  olive: '#74804a',
  bone: '#e9dfc4',
  brass: '#c8953c',
  lamp: '#ffb050',
  toxic: '#9cf02e',
  danger: '#ff4436',
  walk: '#62dcff',
  run: '#ffd257',
};

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hexByte = (value: number) => HEX_BYTES[Math.max(0, Math.min(255, Math.round(value)))];
export const rgbOf = (hex: string) => Number.parseInt(hex.slice(1, 7), 16);
const blend = (from: number, to: number, amount: number) =>
  hexByte((from & 255) + ((to & 255) - (from & 255)) * amount);

export function mix(from: string, to: string, amount: number) {
  const start = rgbOf(from);
  const end = rgbOf(to);
  return `#${blend(start >> 16, end >> 16, amount)}${blend(start >> 8, end >> 8, amount)}${blend(start, end, amount)}`;
}
export const alpha = (hex: string, opacity: number) => hex + hexByte(opacity * 255);
/** Shadows lean blue and highlights lean warm; never plain black or white. */
export const tone = (hex: string, amount: number) =>
  amount < 0 ? mix(hex, '#0b0d1c', -amount) : mix(hex, '#fff3d8', amount);

export function newBrush(width: number, height: number): Brush {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;
  brush.lineJoin = 'round';
  return brush;
}

export function rect(brush: Brush, x: number, y: number, width: number, height: number, fill: Style) {
  brush.fillStyle = fill;
  brush.fillRect(x, y, width, height);
}

/** Fills and strokes SVG path data. */
export function path(brush: Brush, data: string, fill?: Style, stroke?: Style, width = 1) {
  const shape = new Path2D(data);
  if (fill) {
    brush.fillStyle = fill;
    brush.fill(shape);
  }
  if (stroke) {
    brush.strokeStyle = stroke;
    brush.lineWidth = width;
    brush.stroke(shape);
  }
}
export const line = (brush: Brush, data: string, stroke: Style, width = 1) =>
  path(brush, data, undefined, stroke, width);
export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx},${y}a${rx},${ry} 0 1 0 ${rx * 2},0a${rx},${ry} 0 1 0 ${-rx * 2},0Z`;
export const quad = (x: number, y: number, width: number, height: number) => `M${x},${y}h${width}v${height}h${-width}Z`;

export function inkedLine(brush: Brush, data: string, colour: string, width: number) {
  line(brush, data, PALETTE.ink, width + 2.2);
  line(brush, data, colour, width);
}

export function ramp(brush: Brush, x0: number, y0: number, x1: number, y1: number, stops: string[]) {
  const gradient = brush.createLinearGradient(x0, y0, x1, y1);
  for (const [index, colour] of stops.entries()) gradient.addColorStop(index / (stops.length - 1), colour);
  return gradient;
}

export function glow(brush: Brush, x: number, y: number, radius: number, colour: string, opacity: number) {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  for (const at of [0, 0.15, 0.35, 0.65, 1]) gradient.addColorStop(at, alpha(colour, opacity * (1 - at) ** 2));
  rect(brush, x - radius, y - radius, radius * 2, radius * 2, gradient);
}

export function text(brush: Brush, words: string, x: number, y: number, size: number, fill: string) {
  Object.assign(brush, {
    font: `700 ${size}px "Barlow Condensed"`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: fill,
  });
  brush.fillText(words, x, y);
}

export function scoped(brush: Brush, draw: () => void) {
  brush.save();
  draw();
  brush.restore();
}

export function placed(brush: Brush, x: number, y: number, paint: () => void, turn = 0) {
  scoped(brush, () => {
    brush.translate(x, y);
    brush.rotate(turn);
    paint();
  });
}

export function clipped(brush: Brush, shape: string, draw: () => void) {
  scoped(brush, () => {
    brush.clip(new Path2D(shape));
    draw();
  });
}

/** Runs a painting that marks only what is already there. */
export function onPaint(brush: Brush, draw: () => void) {
  scoped(brush, () => {
    brush.globalCompositeOperation = 'source-atop';
    draw();
  });
}

/** A picture's shape in one flat colour. */
export function silhouette(source: OffscreenCanvas, colour: string) {
  const brush = newBrush(source.width, source.height);
  brush.drawImage(source, 0, 0);
  brush.globalCompositeOperation = 'source-in';
  rect(brush, 0, 0, source.width, source.height, colour);
  return brush.canvas;
}

/** Stamps the silhouette in a ring behind the drawing: one clean outer line. */
export function outline(brush: Brush, width: number, colour = PALETTE.ink) {
  const shape = silhouette(brush.canvas, colour);
  scoped(brush, () => {
    brush.resetTransform();
    brush.globalCompositeOperation = 'destination-over';
    for (let turn = 0; turn < TAU; turn += TAU / 8)
      brush.drawImage(shape, Math.cos(turn) * width, Math.sin(turn) * width);
  });
}
