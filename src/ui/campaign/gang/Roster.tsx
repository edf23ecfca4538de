import { playSound } from '../../../audio/sounds';
import type { Member } from '../../../campaign/state/member';
import { Icon } from '../../common/Icon';
import { FullFigure } from '../../common/Pictures';
import { stepWithArrows } from '../../gangs/parts/stepWithArrows';
import { campaignAddress } from '../context';
import { memberAppearance } from '../parts/memberAppearance';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { useOwnGang } from './Outfitting';

function Marks({ member: { sheet, scars, ailments, captivity, absence } }: { member: Member }) {
  const marks = [
    sheet.leader && { label: 'Leader', tone: '', icon: <Icon name="leader" /> },
    (scars.length > 0 || ailments.some(({ boon }) => !boon)) && {
      label: 'Hurt',
      tone: 'bad',
      icon: <CampaignIcon name="injury" />,
    },
    (captivity || absence) && {
      label: captivity ? 'Captive' : 'Away',
      tone: 'bad',
      icon: <CampaignIcon name="captive" />,
    },
  ];
  return (
    <span class="badges">
      {marks.map(
        (mark) =>
          mark && (
            <span key={mark.label} class={mark.tone} role="img" aria-label={mark.label}>
              {mark.icon}
            </span>
          ),
      )}
    </span>
  );
}

interface RosterProps {
  members: Member[];
  chosen: string | undefined;
  onChoose(id: string): void;
}

export function Roster({ members, chosen, onChoose }: RosterProps) {
  const { seat, game } = useOwnGang();
  const stop = members.find(({ id }) => id === chosen) ?? members[0];
  return (
    <nav class="line-of-figures" aria-label="Fighters">
      <header class="pane-head">
        <h2>
          Roster <small>{members.length}</small>
        </h2>
        <a class="button small" href={campaignAddress(seat.id, 'market', 'hiring')}>
          + Hire
        </a>
      </header>
      <ul onKeyDown={stepWithArrows}>
        {members.map((member) => (
          <li key={member.id}>
            <button
              type="button"
              aria-current={member.id === chosen}
              tabIndex={member === stop ? 0 : -1}
              data-fate={member.fate}
              onClick={() => {
                playSound('click');
                onChoose(member.id);
              }}
            >
              <FullFigure of={memberAppearance(game, member)} height={240} />
              <b class="clipped">{member.sheet.name}</b>
              <small class="clipped">{member.sheet.role}</small>
              <Marks member={member} />
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
