import { useState } from 'preact/hooks';
import { counted } from '../../content/words';
import { extremeBouts, typicalBout } from '../../match/fairness/samples';
import { Icon } from '../common/Icon';
import { Chart, resultsOf, styleOf } from './parts';
import type { Simulation } from './Simulation';

interface SamplesProps {
  simulation: Simulation;
  onWatch(place: number): void;
}

function ByNumber({ simulation, onWatch }: SamplesProps) {
  const [number, setNumber] = useState('');
  const { length } = simulation.bouts.value;
  function submit(event: Event) {
    event.preventDefault();
    onWatch(Number(number) - 1);
  }
  return (
    <form onSubmit={submit}>
      <input
        type="number"
        aria-label="Battle number"
        placeholder={`1 to ${length}`}
        required
        min={1}
        max={length}
        value={number}
        onInput={({ currentTarget }) => setNumber(currentTarget.value)}
      />
      <button type="submit" class="button">
        Watch
      </button>
    </form>
  );
}

export function Samples({ simulation, onWatch }: SamplesProps) {
  const [bouts, fetching] = [simulation.bouts.value, simulation.fetching.value];
  if (!bouts.length) return null;
  const { shortest, longest } = extremeBouts(bouts);
  const offers = [
    ...resultsOf(simulation).map((winner) => ({
      name: winner === null ? 'Typical draw' : `Typical win: ${simulation.teams[winner].name}`,
      place: typicalBout(bouts, winner),
    })),
    { name: 'Shortest', place: shortest },
    { name: 'Longest', place: longest },
  ];
  return (
    <Chart name="samples" title="Watch a battle">
      <div class="offers">
        {offers.map(
          ({ name, place }) =>
            place !== undefined && (
              <button
                key={name}
                type="button"
                class="button"
                style={styleOf(simulation, bouts[place].winner)}
                onClick={() => onWatch(place)}
              >
                <Icon name="play" />
                <span>
                  {name}
                  <small>
                    Battle {place + 1} · {counted(bouts[place].rounds, 'round')}
                  </small>
                </span>
              </button>
            ),
        )}
        <ByNumber simulation={simulation} onWatch={onWatch} />
      </div>
      <p class="note" aria-live="polite">
        {fetching !== undefined && <b>Fighting battle {fetching + 1} again, to show it…</b>}
      </p>
    </Chart>
  );
}
