import { isKnownTo } from '../../../campaign/journal';
import type { Member } from '../../../campaign/state/member';
import { campaignAddress, useCampaign } from '../context';
import { dateText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { Bare } from './Outfitting';

export function Fallen({ members }: { members: Member[] }) {
  const { seat, campaign, gangId } = useCampaign();
  const lastWords = new Map(
    campaign.journal.filter((entry) => entry.member && isKnownTo(entry, gangId)).map((entry) => [entry.member, entry]),
  );
  return (
    <>
      <h2>The fallen</h2>
      <ul class="memorial">
        {members.map((member) => {
          const { id, sheet, fate } = member;
          const last = lastWords.get(id);
          return (
            <li key={id}>
              <a href={campaignAddress(seat.id, 'gang', id)}>
                <MemberFace member={member} />
                <div class="labelled">
                  <b class="display">{sheet.name}</b>
                  <small>
                    {sheet.role} · {sheet.experience ?? 0} XP
                  </small>
                  <p>
                    {fate === 'dead' ? 'Died' : 'Left'}
                    {last && ` in ${dateText(last).toLowerCase()}`}.
                  </p>
                </div>
              </a>
            </li>
          );
        })}
      </ul>
      {!members.length && (
        <Bare icon="injury">
          <p>Nobody has been lost yet.</p>
        </Bare>
      )}
    </>
  );
}
