// The profile that a sheet is taken to be hired as, and its price.
import type { Reading } from '../../../gang/sheets/readSheets';
import { wholeMarket } from '../../../ruleset/books/market';
import { MARKET } from '../../../ruleset/profiles';
import { ProfileOptions } from '../builder/hiring/ProfileOptions';
import type { Pasting } from './Pasting';

export function Hire({ reading, pasting }: { reading: Reading; pasting: Pasting }) {
  const { fighter, cost, faults } = reading;
  const offered = wholeMarket().profiles.filter(
    (profile) => (profile.origin === 'hire' && MARKET.profiles.includes(profile)) || profile.id === fighter.profile,
  );
  return (
    <div class="paste-hire">
      <label>
        <small>Counts as</small>
        <select
          aria-label={`${fighter.name} counts as`}
          value={fighter.profile ?? ''}
          onChange={({ currentTarget }) => pasting.hire(reading, currentTarget.value)}
        >
          <option value="">No profile</option>
          <ProfileOptions of={offered} />
        </select>
      </label>
      {cost !== undefined && (
        <p class="display">
          {cost} thrones ·{' '}
          <span class={faults.length ? 'bad' : 'good'}>
            {faults.length ? 'Not legal' : fighter.profile ? 'Legal' : 'Legal, with advances not counted'}
          </span>
        </p>
      )}
    </div>
  );
}
