import './campaign.css';
import { term } from '../../common/hint';

export interface Figure {
  name: string;
  value: string | number;
  tone?: 'good' | 'bad';
  hint?: string;
}

/** A row of large numbers, each under its name. */
export const Figures = ({ of }: { of: readonly Figure[] }) =>
  of.length ? (
    <dl class="figure-row">
      {of.map(({ name, value, tone, hint }) => (
        <div key={name}>
          <dt {...term({ text: hint })}>{name}</dt>
          <dd class={tone}>{value.toLocaleString('en-GB')}</dd>
        </div>
      ))}
    </dl>
  ) : null;
