import type { Charter } from '../../../campaign/founding';
import { type Holding, MOST_HOLDINGS } from '../../../campaign/pasting/territories';
import { CORE_RULES } from '../../../ruleset/campaignRules';
import { Options } from '../../common/controls/Select';
import { Tool } from '../../common/controls/Tool';
import { TerritoryPicture } from '../pictures/Pictures';
import { Purse } from './Purse';

export type Estate = Pick<Charter, 'territories' | 'bank'>;

const byName = <Entry extends { name: string }>(entries: readonly Entry[]) =>
  entries.toSorted((a, b) => a.name.localeCompare(b.name));

/** What a gang that is already under way holds. */
export function Holdings({ estate, onChange }: { estate: Estate; onChange(estate: Estate): void }) {
  const { territories = [], bank } = estate;
  const hold = (held: Holding[]) => onChange({ bank, territories: held });
  const change = (index: number, part: Partial<Holding>) =>
    hold(territories.with(index, { ...territories[index], ...part }));
  return (
    <div class="estate">
      <ol>
        {territories.map(({ kind, place = '' }, index) => (
          <li key={index}>
            <TerritoryPicture kind={kind} />
            <select
              aria-label={`Territory ${index + 1}`}
              value={kind}
              onChange={({ currentTarget }) => change(index, { kind: currentTarget.value })}
            >
              <Options of={byName(CORE_RULES.territories)} />
            </select>
            <select
              aria-label={`Where territory ${index + 1} is`}
              value={place}
              onChange={({ currentTarget }) => change(index, { place: currentTarget.value || undefined })}
            >
              <option value="">At home</option>
              <Options of={byName(CORE_RULES.sector.places.filter(({ room }) => room))} />
            </select>
            <Tool label={`Remove territory ${index + 1}`} onClick={() => hold(territories.toSpliced(index, 1))}>
              ✕
            </Tool>
          </li>
        ))}
      </ol>
      <p class="note">
        {territories.length ? 'The first is its base.' : 'With none listed, it has one Drinking Hole.'}
      </p>
      <div class="field-row">
        <button
          type="button"
          class="button small"
          disabled={territories.length >= MOST_HOLDINGS}
          onClick={() => hold([...territories, { kind: 'drinking-hole' }])}
        >
          + Territory
        </button>
        <Purse
          title="Bank"
          label="The gang’s bank"
          value={bank}
          onChange={(amount) => onChange({ territories, bank: amount })}
        />
      </div>
    </div>
  );
}
