import { groupedBy } from '../../present/groupedBy';

/** A round with a smaller share of the plot has no room for its name. */
const NAMED_FROM = 0.06;

/** The bands behind a chart. `rounds` has the round of each of its equal steps. */
export const RoundBands = ({ rounds }: { rounds: readonly number[] }) => (
  <>
    {[...groupedBy(rounds, (round) => round)].map(([round, { length }]) => (
      <small key={round} style={{ flex: length }}>
        {length / rounds.length >= NAMED_FROM && `R${round}`}
      </small>
    ))}
  </>
);
