import { daysToStrike, planText } from '../../../campaign/days/plans';
import { polished } from '../../../campaign/journal';
import { membersAmong } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import type { Plan } from '../../../campaign/state/waiting';
import { capitalised } from '../../../content/words';
import { hint } from '../../common/hint';
import { campaignAddress, useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { whenText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { PlanIcon } from '../parts/PlanIcon';
import { isInCommand } from '../parts/underOrders';

export function FaceLinks({ members }: { members: readonly Member[] }) {
  const { seat } = useCampaign();
  return (
    <div class="face-row">
      {members.map((member) => (
        <a
          key={member.id}
          href={campaignAddress(seat.id, 'gang', member.id)}
          aria-label={member.sheet.name}
          {...hint(member.sheet.role, member.sheet.name)}
        >
          <MemberFace member={member} />
        </a>
      ))}
    </div>
  );
}

export function PlanList({ plans }: { plans: readonly Plan[] }) {
  const { game } = useCampaign();
  if (!plans.length) return null;
  return (
    <section aria-label="Under way">
      <h3>Under way</h3>
      {plans.map((plan) => {
        const party = membersAmong(game, plan.party);
        return (
          <div key={plan.id} class="plan-row">
            <PlanIcon kind={plan.kind} />
            <p>
              {capitalised(polished(game, planText(game, plan)))}. <b>Strikes {whenText(daysToStrike(game, plan))}.</b>
            </p>
            {(isInCommand(game, plan.gang) || party.some(({ owner }) => owner)) && (
              <CommandButton class="button small" command={{ type: 'callOff', plan: plan.id }}>
                Call off
              </CommandButton>
            )}
            <FaceLinks members={party} />
          </div>
        );
      })}
    </section>
  );
}
