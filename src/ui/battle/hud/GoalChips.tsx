import { Fragment } from 'preact';
import type { Tally } from '../../../present/progress';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';

const Chip = ({ emblem, title, text, figure, tone }: Tally) => (
  <span class={`goal-chip ${tone ?? ''}`} {...term({ title, text })}>
    <Icon name={emblem} /> {title} {figure && <b>{figure}</b>}
  </span>
);

/** Each list is the steps of one goal, and any one goal is enough. */
export const GoalChips = ({ goals }: { goals: Tally[][] }) =>
  goals.flat().length ? (
    <div class="goal-chips">
      {goals.map((steps, place) => (
        <Fragment key={place}>
          {place > 0 && <small>or</small>}
          {steps.map((step) => (
            <Chip key={step.title} {...step} />
          ))}
        </Fragment>
      ))}
    </div>
  ) : null;
