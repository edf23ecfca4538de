import { weekOf } from '../../../campaign/state/campaign';

const HEIGHT = 100;

/** `closes` has a balance for each day. */
export function BalanceChart({ closes }: { closes: number[] }) {
  const [least, most] = [Math.min(0, ...closes), Math.max(0, ...closes)];
  const heightOf = (balance: number) =>
    (HEIGHT * (most - balance)) / (most - least || 1) + (most === least ? HEIGHT : 0);
  const steps = closes.map((balance, day) => `${day ? 'V' : 'M0,'}${heightOf(balance)}H${day + 1}`).join('');
  const label = `Balance by day, from ${closes[0]} to ${closes.at(-1)}, and ${most} at its highest`;
  return (
    <figure class="balance-chart">
      <svg role="img" aria-label={label} viewBox={`0 0 ${closes.length} ${HEIGHT}`} preserveAspectRatio="none">
        <path class="area" d={`${steps}V${heightOf(0)}H0Z`} />
        <path class="edge" d={steps} />
      </svg>
      <div class="heights" aria-hidden="true">
        <small>{most}</small>
        <small>{least}</small>
      </div>
      <div class="dates" aria-hidden="true">
        <small>Week 1</small>
        <small>{weekOf({ day: closes.length - 1 }) > 1 ? `Week ${weekOf({ day: closes.length - 1 })}` : 'Today'}</small>
      </div>
    </figure>
  );
}
