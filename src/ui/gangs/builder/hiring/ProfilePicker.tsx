import { countedAs } from '../../../../gang/creation';
import { profileOf } from '../../../../gang/profiles';
import { isCreature } from '../../../../gang/stable/creatures';
import { hint } from '../../../common/hint';
import { useFighter } from '../context';
import { ProfileOptions } from './ProfileOptions';

export function ProfilePicker() {
  const { editor, fighter, market } = useFighter();
  return (
    <label
      class="counts-as"
      {...hint('The profile that this fighter is priced and judged as. With none, it may have any stats and skills.')}
    >
      <small>Counts as</small>
      <select
        value={profileOf(market, fighter)?.id ?? ''}
        onChange={({ currentTarget: { value } }) =>
          editor.replaceFighter(countedAs(market, fighter, profileOf(market, { profile: value })))
        }
      >
        <option value="">No profile</option>
        <ProfileOptions
          of={market.profiles.filter(
            (profile) => !(profile.hiredAs || isCreature(profile)) || profile.id === fighter.profile,
          )}
        />
      </select>
    </label>
  );
}
