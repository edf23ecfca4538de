export const clamp = (value: number, least = 0, most = 1) => Math.min(most, Math.max(least, value));
export const lerp = (from: number, to: number, amount: number) => from + (to - from) * amount;

export const TAU = Math.PI * 2;
export const radians = (degrees: number) => (degrees * Math.PI) / 180;

export const easeOut = (progress: number) => 1 - (1 - progress) ** 2;
export const easeInOut = (progress: number) => progress * progress * (3 - 2 * progress);
/** Up from 0 to 1, and down again. */
export const arch = (progress: number) => Math.sin(progress * Math.PI);

/** From `first` up to `end`, without `end`. */
export function steps(first: number, end: number, step = 1) {
  const values: number[] = [];
  for (let index = 0, count = (end - first) / step; index < count; index++) values.push(first + index * step);
  return values;
}
