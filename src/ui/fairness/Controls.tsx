import { OPPONENTS } from '../../ai/opponents';
import { membersOf } from '../../battle/queries/fighters';
import { HUMAN } from '../../battle/setup';
import { groupedBy } from '../../content/groupedBy';
import { counted, listed } from '../../content/words';
import { qualityOf } from '../../present/qualities';
import { bookName } from '../../ruleset/books/library';
import { Alert } from '../common/Alert';
import { Choices } from '../common/controls/Choices';
import { SERIES_LENGTHS, type Simulation } from './Simulation';

const STAND_INS = OPPONENTS.map(({ id, name, summary }) => ({ value: id, name, hint: summary }));
const LENGTHS = SERIES_LENGTHS.map((value) => ({ value, name: String(value) }));

const timeText = (seconds: number) =>
  seconds < 90 ? counted(Math.ceil(seconds), 'second') : counted(Math.round(seconds / 60), 'minute');

/** Where the battles start, and who plays them. */
function billOf({ world, position, standIn }: Simulation) {
  const playerOf = (controller: string) =>
    `${OPPONENTS.find(({ id }) => id === (controller === HUMAN ? standIn.value : controller))?.name ?? controller} AI`;
  const playersOf = (side: number) =>
    listed([...new Set(membersOf(world, side).map((id) => playerOf(world.controller[id])))]);
  const present = [...world.sides.keys()].filter((side) => membersOf(world, side).length);
  const players = Array.from(
    groupedBy(present, playersOf),
    ([ais, sides]) => `${ais} for ${listed(sides.map((side) => world.sides[side].name))}`,
  );
  const { level, scenario } = position.setup;
  const place = [
    scenario ? `${scenario.name} at ${level.name}` : level.name,
    ...world.terms.conditions.map((id) => qualityOf(id).name),
    ...(world.terms.books ?? []).map((id) => `under ${bookName(id)}`),
  ].join(', ');
  const start = position.record
    ? `from ${world.round ? `round ${world.round}` : 'deployment'} as it stands`
    : 'from the start';
  return `${place}, ${start}: ${players.join('; ')}.`;
}

function Progress({ simulation }: { simulation: Simulation }) {
  const [done, wanted] = [simulation.bouts.value.length, simulation.wanted.value];
  const [running, secondsLeft] = [simulation.running.value, simulation.secondsLeft.value];
  const outlook = secondsLeft === undefined ? 'Fighting…' : `About ${timeText(secondsLeft)} left`;
  const finished = !running && done >= wanted;
  return (
    <div class="progress">
      <p>
        <b class="display">
          {done} of {wanted} battles
        </b>
        <small>{running ? outlook : finished ? 'Finished' : 'Stopped'}</small>
      </p>
      <progress aria-label="Battles fought" max={wanted} value={done} />
      {!finished && (
        <button type="button" class="button" onClick={running ? simulation.cancel : simulation.run}>
          {running ? 'Cancel' : 'Go on'}
        </button>
      )}
    </div>
  );
}

export function Controls({ simulation }: { simulation: Simulation }) {
  const { world, standIn, wanted, failure } = simulation;
  return (
    <section class="panel controls" aria-label="Simulation">
      {world.controller.includes(HUMAN) && (
        <div class="setting">
          <small>AI that plays for people</small>
          <Choices
            label="AI that plays for people"
            options={STAND_INS}
            value={standIn.value}
            onChange={simulation.chooseStandIn}
          />
        </div>
      )}
      <div class="setting">
        <small>Battles</small>
        <Choices label="Battles" options={LENGTHS} value={wanted.value} onChange={simulation.want} />
      </div>
      <Progress simulation={simulation} />
      <p class="note">{billOf(simulation)}</p>
      <Alert text={failure.value} />
    </section>
  );
}
