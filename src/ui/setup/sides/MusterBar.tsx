import { rostersOf } from '../draft';
import './muster.css';
import { playSound } from '../../../audio/sounds';
import { MUSTER_BUDGETS } from '../../../gang/muster';
import { randomToken } from '../../../match/randomToken';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { currentDraft, type Draft, revise } from '../draft';
import { isMusterable } from '../gangChoices';

const { least, most, usual } = MUSTER_BUDGETS;
const STEP = 50;

export const nearestBudget = (cost: number) => Math.min(most, Math.max(least, Math.round(cost / STEP) * STEP));

/** Teams further apart in cost than this are worth a word. */
const FAIR_GAP = 1.25;

/** Sides that were mustered together are matched by strength, whatever they cost. */
const isMatched = ({ muster, seats }: Draft) =>
  muster &&
  seats.every(({ choice }) => isMusterable(choice)) &&
  new Set(seats.map(({ team }) => team)).size === seats.length;

function unevenness(draft: Draft) {
  const costs = new Map<number, number>();
  for (const [place, { cost }] of rostersOf(draft).entries()) {
    const { team } = draft.seats[place];
    costs.set(team, (costs.get(team) ?? 0) + cost.total);
  }
  const [poorest, richest] = [Math.min(...costs.values()), Math.max(...costs.values())];
  return richest > FAIR_GAP * poorest ? `An uneven fight: ${richest} thrones against ${poorest}.` : undefined;
}

function noteOn(draft: Draft, idle: boolean) {
  const { muster } = draft;
  if (!muster || !isMatched(draft)) {
    const advice = muster
      ? 'Built-in gangs are mustered. Your own stay as they are.'
      : 'Muster the built-in gangs to one budget, for an even fight.';
    return unevenness(draft) ?? (idle ? 'Only built-in gangs are mustered.' : advice);
  }
  const dearest = Math.max(...rostersOf(draft).map(({ cost }) => cost.total));
  return dearest > muster.budget
    ? `Raised to ${dearest} thrones, which one gang's cheapest fighter costs.`
    : 'Matched for an even fight. The stronger gang may spend less.';
}

export function MusterBar() {
  const draft = currentDraft();
  const { muster, seats } = draft;
  const budget = muster?.budget ?? usual;
  const idle = !seats.some(({ choice }) => isMusterable(choice));
  function roll() {
    playSound('click');
    revise({ muster: { budget, seed: randomToken() } });
  }
  return (
    <div class="panel muster" data-on={Boolean(muster)}>
      <label>
        <b class="display">Budget</b>
        <input
          type="range"
          min={least}
          max={most}
          step={STEP}
          value={budget}
          aria-valuetext={`${budget} thrones`}
          disabled={idle}
          onInput={(event) =>
            revise({ muster: { budget: event.currentTarget.valueAsNumber, seed: muster?.seed ?? randomToken() } })
          }
        />
        <span class="display" aria-hidden="true">
          <b>{budget}</b> <small>thrones</small>
        </span>
      </label>
      <p class="note">{noteOn(draft, idle)}</p>
      <div>
        <button type="button" class="button" disabled={idle} onClick={roll}>
          <Icon name="dice" /> {muster ? 'Muster again' : 'Muster'}
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={!muster}
          disabled={idle}
          {...hint('Each built-in gang brings its usual fighters, whatever they cost.')}
          onClick={() => revise({ muster: null })}
        >
          Standing rosters
        </button>
      </div>
    </div>
  );
}
