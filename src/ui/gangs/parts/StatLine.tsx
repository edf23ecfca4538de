import type { Stats } from '../../../content/gang';
import { STAT_KEYS } from '../../../gang/advances';

export const StatLine = ({ stats, save }: { stats: Stats; save?: number }) => (
  <dl class="stat-line">
    {[...STAT_KEYS.map((key) => [key, stats[key]]), ['Sv', save ? `${save}+` : '–']].map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
