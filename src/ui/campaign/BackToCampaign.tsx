import { campaignOf } from '../../storage/battleShelves';
import { address } from '../address';
import { Icon } from '../common/Icon';
import { campaignAddress } from './context';

/** For a campaign's battle, an address that leads to its aftermath once there is one. */
export function wayBackFrom(battle: string | undefined) {
  const slot = campaignOf(battle);
  return slot && `${campaignAddress(slot)}?battle=${battle}`;
}

export function BackToCampaign({ primary }: { primary?: boolean }) {
  const href = wayBackFrom(address.value.id);
  return href ? (
    <a class={`button ${primary ? 'primary' : ''}`} href={href}>
      <Icon name="base" /> Back to the campaign
    </a>
  ) : null;
}
