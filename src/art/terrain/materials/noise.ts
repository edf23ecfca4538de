// Value noise that tiles the unit square.
import { Luck } from '../../Luck';
import { easeInOut } from '../../numbers';
import { newBrush } from '../../paint';

export const MARBLE_PX = 512;
const LATTICE = 128;
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, new Luck('noise').next);

/** From 0 to 1, with a power of two of `bumps` along each side of the unit square. */
function noise(x: number, y: number, bumps: number) {
  const column = Math.floor(x * bumps);
  const row = Math.floor(y * bumps);
  const across = easeInOut(x * bumps - column);
  const wrap = bumps - 1;
  const along = (line: number) => {
    const start = (line & wrap) * LATTICE;
    const first = lattice[start + (column & wrap)];
    return first + (lattice[start + ((column + 1) & wrap)] - first) * across;
  };
  const upper = along(row);
  return upper + (along(row + 1) - upper) * easeInOut(y * bumps - row);
}

export function rough(x: number, y: number) {
  let sum = 0;
  for (let bumps = 4, weight = 0.41; bumps <= LATTICE; bumps *= 2, weight *= 0.62) sum += weight * noise(x, y, bumps);
  return sum;
}

const marbled = (x: number, y: number) => noise(x + noise(x, y, 8) * 0.2, y + noise(y, x, 16) * 0.09, 8);

/** A colour, as `#rrggbbaa`, for all values below a limit that no earlier band has taken. */
export type Band = readonly [below: number, colour: string];

let marble: Uint8Array | undefined;

/** A square of warped currents, cut into flat bands of colour. */
export function marbling(bands: readonly Band[]) {
  marble ??= new Uint8Array(MARBLE_PX ** 2).map(
    (_, at) => marbled((at % MARBLE_PX) / MARBLE_PX, Math.floor(at / MARBLE_PX) / MARBLE_PX) * 256,
  );
  const colours = Array.from({ length: 256 }, (_, level) =>
    Number.parseInt(bands.find(([below]) => level / 256 < below)?.[1].slice(1) ?? '0', 16),
  );
  const brush = newBrush(MARBLE_PX, MARBLE_PX);
  const image = brush.createImageData(MARBLE_PX, MARBLE_PX);
  const pixels = new DataView(image.data.buffer);
  for (let at = 0; at < marble.length; at++) pixels.setUint32(at * 4, colours[marble[at]]);
  brush.putImageData(image, 0, 0);
  return brush.createPattern(brush.canvas, 'repeat') as CanvasPattern;
}
