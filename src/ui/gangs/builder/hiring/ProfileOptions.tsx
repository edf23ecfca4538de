import { groupedBy } from '../../../../content/groupedBy';
import type { Profile } from '../../../../content/profile';
import { MARKET } from '../../../../ruleset/profiles';
import { Options } from '../../../common/controls/Select';

export const ProfileOptions = ({ of = MARKET.profiles }: { of?: readonly Profile[] }) =>
  [...groupedBy(of, ({ groupName }) => groupName)].map(([group, profiles]) => (
    <optgroup key={group} label={group}>
      <Options of={profiles} />
    </optgroup>
  ));
