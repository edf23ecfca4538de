import { expect, test } from 'vitest';
import { applyGrime } from '../../../src/art/terrain/light/applyGrime';
import { applyLight } from '../../../src/art/terrain/light/applyLight';

const SIDE = 40;

/** Its left half is empty. */
function picture(colour: number[]) {
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let at = 0; at < SIDE * SIDE; at++) if (at % SIDE >= SIDE / 2) data.set(colour, at * 4);
  return { data, width: SIDE, height: SIDE } as ImageData;
}

const pixelOf = ({ data }: ImageData, x: number, y: number) => [...data.subarray((y * SIDE + x) * 4).slice(0, 4)];

test('light runs smoothly between its samples, stops at white, and leaves opacity and empty pixels alone', () => {
  const lit = picture([100, 100, 200, 130]);
  applyLight(lit, 10, -5, 7, (x, y) => [x / 50, (y + 20) / 50, 3]);
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++)
      expect(pixelOf(lit, x, y)).toEqual(x < SIDE / 2 ? [0, 0, 0, 0] : [(x + 10) * 2, (y + 15) * 2, 255, 130]);
});

test('grime darkens white paint in patches, and leaves opacity and empty pixels alone', () => {
  const stained = picture([255, 255, 255, 130]);
  applyGrime(stained, { a: 9, b: 0, c: 0, d: 9, e: -100, f: 0 } as DOMMatrix, 1);
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => pixelOf(stained, at % SIDE, Math.floor(at / SIDE)));
  const shades = new Set(pixels.map(String));
  expect(shades).toContain('255,255,255,130');
  expect(shades).toContain('127,91,76,130');
  expect(pixels.filter((pixel) => String(pixel) === '0,0,0,0')).toHaveLength((SIDE * SIDE) / 2);
});
