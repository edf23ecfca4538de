import type { Livery } from '../../../content/look';
import type { Showing } from '../../../present/compareWeapons';
import { mannerOf } from '../../../present/trials';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { WeaponIcon } from '../../common/Pictures';
import type { Plan, Way } from '../model/plan';
import { Chance } from './Chance';

interface WaysProps {
  plan: Plan;
  rows: readonly (Way & Showing)[];
  busy: boolean;
  livery: Livery;
  onPick(key: string): void;
}

/** Every way that the attacker has, to compare at a glance and to choose from. */
export function Ways({ plan: { ways, chosen }, rows, busy, livery, onPick }: WaysProps) {
  if (!ways.length) return null;
  return (
    <fieldset class="panel attack-ways" aria-label="Way to attack" aria-busy={busy}>
      <small>Ways to attack, with the chance of a take-down</small>
      {ways.map((way) => {
        const { key, name, weapons, refusal } = way;
        const row = rows.find((each) => each.key === key);
        return (
          <button
            type="button"
            key={key}
            class={refusal ? 'refused' : ''}
            {...hint(refusal)}
            aria-pressed={way === chosen}
            onClick={() => onPick(key)}
          >
            <span class="ware-icon">
              {weapons.length ? <WeaponIcon weapon={weapons[0]} livery={livery} /> : <Icon name="melee" />}
            </span>
            <span>
              {name} <small>{mannerOf(way)}</small>
            </span>
            <b>{refusal ? '–' : row ? <Chance of={row.takeDown} /> : '…'}</b>
          </button>
        );
      })}
    </fieldset>
  );
}
