import { HIRE_BUDGET, KIT_BUDGET, type Share } from '../../../campaign/gangs/shares';
import { sum } from '../../../rules/dice';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Thrones } from '../../gangs/parts/Thrones';
import { audit } from './shares';

export const Gauge = ({ name, spent, limit }: { name: string; spent: number; limit: number }) => (
  <p
    class="spend-gauge display"
    data-over={spent > limit || undefined}
    style={{ '--spent': `${Math.min(100, (100 * spent) / limit)}%` }}
  >
    <small>{name}</small> {spent} / {limit}
  </p>
);

interface BudgetProps {
  share: Share;
  pooled?: boolean;
  /** The place of a fighter whose kit is shown too. */
  kitOf?: number;
}

export function ShareBudget({ share, pooled, kitOf = -1 }: BudgetProps) {
  const { costs, left } = audit(share, pooled);
  const text = pooled
    ? `What is left of the ${HIRE_BUDGET} is kept to spend later.`
    : `What is left of the ${HIRE_BUDGET}, and of each fighter’s ${KIT_BUDGET} for kit, is kept to spend later.`;
  return (
    <div class="share-budget">
      <Gauge
        name={pooled ? 'Fighters and kit' : 'Fighters'}
        spent={sum(costs.map(({ hire, kit }) => hire + (pooled ? kit : 0)))}
        limit={HIRE_BUDGET}
      />
      {!pooled && costs[kitOf] && <Gauge name="This one’s kit" spent={costs[kitOf].kit} limit={KIT_BUDGET} />}
      <p class={left < 0 ? 'over' : ''} {...term({ text })}>
        <small>Left over</small> <Thrones amount={left} />
      </p>
    </div>
  );
}

export const ShareFaults = ({ faults }: { faults: readonly string[] }) => (
  <div class="share-faults" aria-live="polite">
    {faults.map((fault) => (
      <p key={fault}>
        <Icon name="warning" /> {fault}
      </p>
    ))}
  </div>
);
