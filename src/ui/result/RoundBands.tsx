import { groupedBy } from '../../content/groupedBy';

/** The share of a phone's plot that one round's name takes. */
const NAME_WIDTH = 0.075;

/** The bands behind a chart. `rounds` has the round of each of its equal steps. A name with no room is left out. */
export function RoundBands({ rounds }: { rounds: readonly number[] }) {
  let named = Number.NEGATIVE_INFINITY;
  const bands = [...groupedBy(rounds, (round) => round)].map(([round, { length }]) => {
    const middle = (rounds.indexOf(round) + length / 2) / rounds.length;
    const fits = middle - named >= NAME_WIDTH;
    if (fits) named = middle;
    return (
      <small key={round} style={{ flex: length }}>
        {fits && `R${round}`}
      </small>
    );
  });
  return <>{bands}</>;
}
