export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => percentile(values, 0.5);

/** To three figures. */
export const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en-GB', { maximumFractionDigits: 6 });

export function duration(ms) {
  if (ms < 0.1) return `${rounded(ms * 1000)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

/** In milliseconds. */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each rival's median time. They take turns, so that a busy moment falls on them alike, after as many passes to warm up. */
export function race(rivals, passes = 9) {
  const times = Array.from({ length: 2 * passes }, () => rivals.map(timed)).slice(passes);
  return rivals.map((_, place) => median(times.map((pass) => pass[place])));
}
