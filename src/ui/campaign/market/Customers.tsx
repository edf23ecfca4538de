import { playSound } from '../../../audio/sounds';
import type { Member } from '../../../campaign/state/member';
import { stepWithArrows } from '../../gangs/parts/stepWithArrows';
import { MemberFace } from '../parts/MemberFace';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { customer } from './till';

interface CustomersProps {
  members: Member[];
  chosen: Member | undefined;
  /** The stash is a customer too. */
  stash?: boolean;
}

export const Customers = ({ members, chosen, stash }: CustomersProps) => (
  <fieldset class="customers" aria-label="For" onKeyDown={stepWithArrows}>
    {[...(stash ? [undefined] : []), ...members].map((member) => (
      <button
        type="button"
        key={member?.id ?? ''}
        aria-pressed={member === chosen}
        tabIndex={member === chosen ? 0 : -1}
        onClick={() => {
          playSound('click');
          customer.value = member?.id;
        }}
      >
        {member ? <MemberFace member={member} /> : <CampaignIcon name="stash" />}
        <span class="clipped">{member?.sheet.name ?? 'The stash'}</span>
        {member && member.scars.length > 0 && (
          <span role="img" aria-label="Injured">
            <CampaignIcon name="injury" />
          </span>
        )}
      </button>
    ))}
  </fieldset>
);
