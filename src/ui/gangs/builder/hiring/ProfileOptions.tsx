import type { Profile } from '../../../../content/profile';
import { MARKET } from '../../../../ruleset/profiles';

export const ProfileOptions = ({ of = MARKET.profiles }: { of?: readonly Profile[] }) =>
  [...new Set(of.map(({ groupName }) => groupName))].map((group) => (
    <optgroup key={group} label={group}>
      {of
        .filter(({ groupName }) => groupName === group)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </optgroup>
  ));
