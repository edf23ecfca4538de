import './styles/gang.css';
import './styles/roster.css';
import './styles/dossier.css';
import './styles/absent.css';
import { captivesOf, isAlive, rosterOf } from '../../../campaign/members/queries';
import { Icon } from '../../common/Icon';
import { campaignAddress } from '../context';
import { underOrders } from '../parts/underOrders';
import { useFocus } from '../parts/useFocus';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { Captives } from './Captives';
import { Dossier } from './Dossier';
import { Fallen } from './Fallen';
import { FighterBench } from './FighterBench';
import { Outfitting, useOwnGang } from './Outfitting';
import { Roster } from './Roster';
import { Stash } from './Stash';

export function GangTab() {
  const { seat, game, campaign, gang } = useOwnGang();
  const focus = useFocus();
  const members = campaign.members.filter((member) => member.gang === gang.id);
  const own = underOrders(game, gang.id);
  const roster = rosterOf(game, gang.id).sort(
    (a, b) => Number(own.includes(b)) - Number(own.includes(a)) || Number(b.sheet.leader) - Number(a.sheet.leader),
  );
  const [ours, theirs] = [members.filter(({ captivity }) => captivity), captivesOf(game, gang.id)];
  const fallen = members.filter((member) => !isAlive(member));
  const rooms = [
    { id: 'stash', name: 'Stash', icon: <CampaignIcon name="stash" />, count: gang.stash.length, view: <Stash /> },
    {
      id: 'captives',
      name: 'Captives',
      icon: <CampaignIcon name="captive" />,
      count: ours.length + theirs.length,
      view: <Captives ours={ours} theirs={theirs} />,
    },
    {
      id: 'fallen',
      name: 'Fallen',
      icon: <Icon name="gone" />,
      count: fallen.length,
      view: <Fallen members={fallen} />,
    },
  ];
  const wanted = theirs.some(({ id }) => id === focus) ? 'captives' : focus;
  const member = rooms.some(({ id }) => id === wanted)
    ? undefined
    : (members.find(({ id }) => id === wanted) ?? roster.at(0));
  const room = member ? undefined : (rooms.find(({ id }) => id === wanted) ?? rooms[2]);
  const open = (id: string) => location.replace(campaignAddress(seat.id, 'gang', id));
  return (
    <Outfitting class="gang-tab">
      <div class="roll-call">
        <Roster members={[...roster, ...ours]} chosen={member?.id} onChoose={open} />
        <nav class="rooms" aria-label="The base">
          {rooms.map(({ id, name, icon, count }) => (
            <button type="button" key={id} aria-current={id === room?.id} onClick={() => open(id)}>
              {icon} <span>{name}</span> <b>{count}</b>
            </button>
          ))}
        </nav>
      </div>
      {member && <Dossier key={member.id} member={member} />}
      {member && <FighterBench member={member} />}
      {room && (
        <section class="panel pane shelf room" aria-label={room.name}>
          {room.view}
        </section>
      )}
    </Outfitting>
  );
}
