import { groupedBy } from '../../content/groupedBy';
import { counted } from '../../content/words';
import { percent } from '../../present/wording';
import { Chart, type ChartProps, resultsOf, styleOf } from './parts';

/** With more columns than this, there is no room for a figure on each. */
const ROOM_FOR = 14;

/** How many battles ended in each round, coloured by who won. */
export function LengthChart({ simulation, summary }: ChartProps) {
  const { world, bouts } = simulation;
  const byLength = groupedBy(bouts.value, ({ rounds }) => rounds);
  const first = Math.max(1, world.round);
  const last = Math.max(first, Math.min(world.terms.roundLimit, first + ROOM_FOR - 1), ...byLength.keys());
  const rounds = Array.from({ length: last - first + 1 }, (_, place) => first + place);
  const most = Math.max(1, ...Array.from(byLength.values(), ({ length }) => length));
  const named = Math.ceil(rounds.length / ROOM_FOR);
  const note = summary && `Median ${summary.medianRounds} · mean ${summary.meanRounds.toFixed(1)}`;
  return (
    <Chart name="lengths" title="Length in rounds" note={note}>
      <ol>
        {rounds.map((round) => {
          const ended = byLength.get(round) ?? [];
          return (
            <li key={round}>
              <span class="unseen">{`${counted(round, 'round')}: ${counted(ended.length, 'battle')}`}</span>
              <div class="pillar" aria-hidden="true">
                {named === 1 && ended.length > 0 && <b class="display">{percent(ended.length / bouts.value.length)}</b>}
                {resultsOf(simulation).map((result) => {
                  const share = ended.filter(({ winner }) => winner === result).length / most;
                  return <i key={result} style={{ ...styleOf(simulation, result), '--share': share }} />;
                })}
              </div>
              <small aria-hidden="true">{round % named === 0 && round}</small>
            </li>
          );
        })}
      </ol>
    </Chart>
  );
}
