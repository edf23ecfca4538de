// Which battles of a series are worth watching. Each is given by its place in the series.
import { sum } from '../../rules/dice';
import type { Bout } from './bout';

const lossesIn = ({ out }: Bout) => sum(out.map(({ length }) => length));

/** The earliest of those that measure least. */
function leastBy(places: readonly number[], measure: (place: number) => number) {
  return places.reduce((best, place) => (measure(place) < measure(best) ? place : best));
}

/** Of the battles with this result, the nearest to their mean length and losses. Undefined if there were none. */
export function typicalBout(bouts: readonly Bout[], winner: Bout['winner']) {
  const places = [...bouts.keys()].filter((place) => bouts[place].winner === winner);
  if (!places.length) return;
  const strayIn = (measure: (bout: Bout) => number) => {
    const mean = sum(places.map((place) => measure(bouts[place]))) / places.length;
    return (place: number) => Math.abs(measure(bouts[place]) - mean);
  };
  const [inLength, inLosses] = [strayIn(({ rounds }) => rounds), strayIn(lossesIn)];
  return leastBy(places, (place) => inLength(place) + inLosses(place));
}

/** By rounds, and then by activations. */
export function extremeBouts(bouts: readonly Bout[]) {
  const byLength = [...bouts.keys()].sort(
    (a, b) => bouts[a].rounds - bouts[b].rounds || bouts[a].activations - bouts[b].activations,
  );
  return { shortest: byLength[0], longest: byLength[byLength.length - 1] };
}
