import { duration } from '../figures';
import { LARGE, SMALL } from '../inputs';

/** How much of each thing a player usually has, and ten times that. A pack has its `entries` in each of four lists. */
export const USUAL = {
  name: 'usual',
  board: SMALL,
  cells: '24 x 24',
  replays: 50,
  weeks: 20,
  gangs: 10,
  maps: 10,
  entries: 20,
  cases: 20,
};
export const TENFOLD = {
  name: 'tenfold',
  board: LARGE,
  cells: '64 x 64',
  replays: 500,
  weeks: 200,
  gangs: 100,
  maps: 100,
  entries: 200,
  cases: 200,
};

const GROWTH = 10;

/**
 * A row for each timing, `{ work, size, ms, limit }`, with each tenfold one after its usual one. Work with no `limit` is
 * a long job, which need only keep in step with its data.
 */
export const rowsOf = (usual, tenfold) =>
  usual.flatMap((small) => {
    const large = tenfold.find(({ work }) => work === small.work);
    return [rowOf(small), ...(large ? [rowOf(large, small.ms)] : [])];
  });

function rowOf({ work, size, ms, limit }, usual) {
  const targets = [
    ...(limit ? [{ words: `under ${duration(limit)}`, met: ms < limit }] : []),
    ...(usual ? [{ words: `at most ${GROWTH}x the usual`, met: ms <= GROWTH * usual }] : []),
  ];
  return {
    work,
    size,
    ours: duration(ms) + (usual ? `, ${(ms / usual).toFixed(1)}x` : ''),
    target: targets.map(({ words }) => words).join(', and '),
    met: targets.length ? targets.every(({ met }) => met) : undefined,
  };
}
