import { signed } from '../../../content/words';
import type { Statement } from './statement';

interface WeeksProps {
  weeks: Statement['weeks'];
  chosen: number | undefined;
  onChoose(week: number | undefined): void;
}

export function Weeks({ weeks, chosen, onChoose }: WeeksProps) {
  const most = Math.max(1, ...weeks.flatMap(({ income, spent }) => [income, spent]));
  const bar = (amount: number, tone: string) => (
    <td class={`measure ${tone}`} style={{ '--share': `${(100 * amount) / most}%` }}>
      {amount}
    </td>
  );
  return (
    <table class="sums" aria-label="By week">
      <thead>
        <tr>
          <th>Week</th>
          <th>In</th>
          <th>Out</th>
          <th>Net</th>
        </tr>
      </thead>
      <tbody>
        {weeks.toReversed().map(({ week, income, spent }) => (
          <tr key={week}>
            <th scope="row">
              <button
                type="button"
                aria-pressed={week === chosen}
                onClick={() => onChoose(week === chosen ? undefined : week)}
              >
                Week {week}
              </button>
            </th>
            {bar(income, 'in')}
            {bar(spent, 'out')}
            <td class={income < spent ? 'bad' : 'good'}>{signed(income - spent)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
