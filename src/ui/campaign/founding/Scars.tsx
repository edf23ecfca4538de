import { MOST_OF_A_SCAR, SCARS } from '../../../campaign/pasting/injuries';
import { MARKET } from '../../../ruleset/profiles';
import { hint } from '../../common/hint';

interface ScarsProps {
  name: string;
  scars: readonly string[];
  onChange(scars: string[]): void;
}

export function Scars({ name, scars, onChange }: ScarsProps) {
  const open = SCARS.filter((id) => scars.filter((scar) => scar === id).length < MOST_OF_A_SCAR);
  return (
    <div class="scar-list">
      {scars.map((id, place) => (
        <button
          type="button"
          key={place}
          aria-label={`Remove ${MARKET.traits[id].name} from ${name}`}
          {...hint(MARKET.traits[id].summary)}
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector('select')?.focus();
            onChange(scars.toSpliced(place, 1));
          }}
        >
          {MARKET.traits[id].name} ✕
        </button>
      ))}
      <select
        aria-label={`Add an injury to ${name}`}
        value=""
        onChange={({ currentTarget }) => onChange([...scars, currentTarget.value])}
      >
        <option value="">Add an injury…</option>
        {open
          .map((id) => ({ id, label: MARKET.traits[id].name }))
          .toSorted((a, b) => a.label.localeCompare(b.label))
          .map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
      </select>
    </div>
  );
}
