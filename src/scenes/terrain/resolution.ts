// Texture memory is two budgets: one for a picture of every part of the views that are kept,
// and one for pictures that match the zoom.
const BYTES_PER_PIXEL = 4;
export const BASE_PIXELS = 115e6 / BYTES_PER_PIXEL;
export const MATCHED_PIXELS = 85e6 / BYTES_PER_PIXEL;

const SCALES = [0.5, 1, 1.5, 2, 3];
/** So slight an enlargement is not worth a second bake. */
const TOLERATED_STRETCH = 1.12;

/** Texels to a pixel of the projection at which parts of this total area fit the base budget. A coarse screen needs fewer. */
export const baseScale = (area: number, density = 1) =>
  Math.min(1, Math.max(SCALES[0], density), Math.floor(Math.sqrt(BASE_PIXELS / area) * 16) / 16);

/** The scale that looks best at a zoom, or the nearest to it at which what is on screen fits its budget. */
export function matchedScale(zoom: number, areaOnScreen: number, base: number) {
  const affordable = [base, ...SCALES.filter((scale) => areaOnScreen * scale * scale <= MATCHED_PIXELS)].sort(
    (first, second) => first - second,
  );
  const sharpEnough = affordable.find((scale) => scale * TOLERATED_STRETCH >= zoom);
  return sharpEnough ?? Math.max(...affordable);
}
