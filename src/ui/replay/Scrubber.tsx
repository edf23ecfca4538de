// The timeline. Each step of the log has the same width, so a busy round is a wide one.
import { useMemo } from 'preact/hooks';
import type { Mark } from '../../present/replay/marks';
import { type Reel, reached } from '../../present/replay/reel';
import { hint } from '../common/hint';
import { Icon } from '../common/Icon';
import { teamStyle } from '../common/SideMark';
import { useBooth } from './context';

/** Marks of one kind that are closer than this share of the track are drawn as one. */
const CROWDED = 0.008;
const MOST_TOLD = 6;
const HINT_LETTERS = 160;

const placeOf = ({ stops }: Reel, moment: number) => Math.max(0, reached(stops, moment, Number) - 1);
const shareOf = (reel: Reel, moment: number) => placeOf(reel, moment) / Math.max(1, reel.stops.length - 1);

function clustersOf(reel: Reel) {
  const clusters: { at: number; marks: Mark[] }[] = [];
  const latest = new Map<string, (typeof clusters)[number]>();
  for (const mark of reel.marks.filter(({ kind }) => kind !== 'round')) {
    const [at, group] = [shareOf(reel, mark.moment), `${mark.kind} ${mark.side}`];
    const last = latest.get(group);
    if (last && at - last.at < CROWDED) last.marks.push(mark);
    else latest.set(group, clusters[clusters.push({ at, marks: [mark] }) - 1]);
  }
  return clusters;
}

function toldOf(marks: readonly Mark[]) {
  const told = marks
    .slice(0, MOST_TOLD)
    .map(({ text }) => (text.length > HINT_LETTERS ? `${text.slice(0, HINT_LETTERS)}…` : text));
  return [...told, ...(marks.length > MOST_TOLD ? [`And ${marks.length - MOST_TOLD} more.`] : [])].join('\n');
}

function Marks({ reel }: { reel: Reel }) {
  const { session } = useBooth();
  return clustersOf(reel).map(({ at, marks }, place) => {
    const [{ kind, side, moment }] = marks;
    return (
      <button
        type="button"
        key={place}
        class={`mark is-${kind}`}
        tabIndex={-1}
        style={{ '--at': at, ...(side !== undefined && teamStyle(session.setup.sides[side].livery)) }}
        aria-label={toldOf(marks)}
        {...hint(toldOf(marks))}
        aria-description={undefined}
        onClick={() => session.seek(moment)}
      >
        {kind === 'casualty' && <Icon name="threat" />}
      </button>
    );
  });
}

function Rounds({ reel }: { reel: Reel }) {
  const rounds = reel.marks.filter(({ kind }) => kind === 'round');
  return rounds.map(({ moment, text }, place) => {
    const [at, end] = [moment, rounds[place + 1]?.moment ?? reel.events.length].map((each) => shareOf(reel, each));
    return (
      <b key={place} class="display" style={{ '--at': at, '--span': end - at }}>
        <span>
          <i>Round </i>
          {text}
        </span>
      </b>
    );
  });
}

export function Scrubber() {
  const { session } = useBooth();
  const [reel, moment] = [session.reel.value, session.moment.value];
  const [marks, rounds] = useMemo(
    () => [<Marks key="marks" reel={reel} />, <Rounds key="rounds" reel={reel} />],
    [reel],
  );
  const [place, last, round] = [placeOf(reel, moment), reel.stops.length - 1, reached(reel.rounds, moment, Number)];
  return (
    <div class="scrubber" style={{ '--now': shareOf(reel, moment) }}>
      <div class="marks">{marks}</div>
      <div class="track" aria-hidden="true">
        {rounds}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${round ? `Round ${round}` : 'Deployment'}, step ${place} of ${last}`}
        max={last}
        value={place}
        onInput={({ currentTarget }) => session.seek(reel.stops[currentTarget.valueAsNumber])}
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </div>
  );
}
