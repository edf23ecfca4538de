import { percent } from '../../../present/wording';

export interface Outcome {
  name: string;
  chance: number;
  tone?: string;
}

/** Each outcome that can happen, as wide as it is likely. */
export const OddsBar = ({ label, outcomes }: { label: string; outcomes: readonly Outcome[] }) => (
  <ul class="table-odds" aria-label={`Odds: ${label}`}>
    {outcomes
      .filter(({ chance }) => chance > 1e-9)
      .map(({ name, chance, tone }) => (
        <li key={name} data-tone={tone} style={{ flexGrow: 100 * chance }}>
          <b class="display">{percent(chance)}</b> {name}
        </li>
      ))}
  </ul>
);
