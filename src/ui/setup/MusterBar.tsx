import './muster.css';
import { playSound } from '../../audio/sounds';
import { MUSTER_BUDGETS } from '../../gang/muster';
import { hint } from '../common/hint';
import { Icon } from '../common/Icon';
import { freshSeed } from '../launch';
import { currentDraft, revise } from './draft';
import { isMusterable } from './gangChoices';

const { least, most, usual } = MUSTER_BUDGETS;
const STEP = 50;

export const nearestBudget = (cost: number) => Math.min(most, Math.max(least, Math.round(cost / STEP) * STEP));

export function MusterBar() {
  const { muster, seats } = currentDraft();
  const budget = muster?.budget ?? usual;
  const idle = !seats.some(({ choice }) => isMusterable(choice));
  function roll() {
    playSound('click');
    revise({ muster: { budget, seed: freshSeed() } });
  }
  const note = idle
    ? 'Only built-in gangs are mustered.'
    : muster
      ? 'Built-in gangs are mustered. Your own stay as they are.'
      : 'Muster the built-in gangs to one budget, for an even fight.';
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
            revise({ muster: { budget: event.currentTarget.valueAsNumber, seed: muster?.seed ?? freshSeed() } })
          }
        />
        <span class="display" aria-hidden="true">
          <b>{budget}</b> <small>thrones</small>
        </span>
      </label>
      <p class="note">{note}</p>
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
