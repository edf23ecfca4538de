import { outingsLeft, whyNotLinger } from '../../../../books/settlement-week/town/outings';
import { isKnownTo } from '../../../../campaign/journal';
import { weekOf } from '../../../../campaign/state/campaign';
import type { Member } from '../../../../campaign/state/member';
import { counted } from '../../../../content/words';
import { Icon } from '../../../common/Icon';
import { Bare, useOwnGang } from '../../gang/Outfitting';
import { CommandButton } from '../../parts/CommandButton';
import { EntryLine } from '../../parts/EntryLine';
import { MemberFace } from '../../parts/MemberFace';
import type { TownCommand } from './commands';

function Reveller({ member }: { member: Member }) {
  const { game, campaign, gang } = useOwnGang();
  const week = campaign.journal.slice(campaign.journal.findLastIndex((entry) => weekOf(entry) < weekOf(campaign)) + 1);
  const own = week.filter((entry) => entry.member === member.id && isKnownTo(entry, gang.id));
  const first = own.findIndex(({ roll }) => roll?.label.startsWith(game.rules.tables['town-events'].name));
  return (
    <li class="labelled">
      <header class="reveller">
        <MemberFace member={member} />
        <div>
          <h3>{member.sheet.name}</h3>
          <p class="note">
            {whyNotLinger(game, member) ?? `Has the legs for ${counted(outingsLeft(game, member), 'more event')}.`}
          </p>
        </div>
        <CommandButton<TownCommand> command={{ type: 'linger', member: member.id }}>
          <Icon name="dice" /> Stay out <span class="unseen">with {member.sheet.name}</span>
        </CommandButton>
      </header>
      <ol class="entry-lines">
        {own.slice(first < 0 ? own.length : first).map((entry, place) => (
          <EntryLine key={place} entry={entry} />
        ))}
      </ol>
    </li>
  );
}

export function Streets() {
  const { campaign, gang } = useOwnGang();
  const traders = campaign.members.filter(({ id }) => gang.market?.traders.includes(id));
  return (
    <>
      {traders.length ? (
        <ul class="revellers">
          {traders.map((member) => (
            <Reveller key={member.id} member={member} />
          ))}
        </ul>
      ) : (
        <Bare icon="trade">
          <p>None of the gang has been to town this week.</p>
        </Bare>
      )}
      <p class="note">
        <b>Debt.</b> A fighter who is robbed of more than there is may beg, and must leave town. Nobody deals with a
        gang whose bank is below 0.
      </p>
    </>
  );
}
