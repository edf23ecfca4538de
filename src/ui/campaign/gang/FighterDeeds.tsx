import quill from 'icon:quill-ink';
import { useState } from 'preact/hooks';
import { playersOf } from '../../../campaign/gangs/leadership';
import { thrones } from '../../../campaign/journal';
import { partingPriceOf } from '../../../campaign/members/commands';
import { hasHands, leaderOf, mightOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { Glyph, Icon } from '../../common/Icon';
import { CommandButton } from '../parts/CommandButton';
import { Confirm } from './Confirm';
import { LookDialog } from './LookDialog';
import { useOwnGang } from './Outfitting';

function Ballot({ member }: { member: Member }) {
  const { game, gang } = useOwnGang();
  const voters = playersOf(game, gang.id);
  const backers = voters.filter(({ vote }) => vote === member.id);
  const choiceOf = (vote: string | null) => game.campaign.members.find(({ id }) => id === vote)?.sheet.name;
  return (
    <>
      <h3 class="ruled">
        Election: {backers.length} of the {Math.floor(voters.length / 2) + 1} votes needed
      </h3>
      <ul class="ballot" aria-label="Votes">
        {voters.map(({ id, name, vote }) => (
          <li key={id}>
            <p>
              <b>{name}</b> {choiceOf(vote) ? `votes for ${choiceOf(vote)}` : 'has not voted'}
            </p>
            {vote !== member.id && (
              <CommandButton
                class="button small"
                label={`Vote for ${member.sheet.name} as ${name}`}
                command={{ type: 'vote', player: id, member: member.id }}
              >
                Vote
              </CommandButton>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function FighterDeeds({ member }: { member: Member }) {
  const { game, gang } = useOwnGang();
  const [dressing, setDressing] = useState(false);
  const { id, sheet } = member;
  const voters = playersOf(game, gang.id);
  const leader = leaderOf(game, gang.id);
  const mayLead = hasHands(game, member) && !sheet.leader;
  const isOwnAffair = voters.length === 1 && !gang.computer;
  const price = partingPriceOf(game, member);
  const parting = hasHands(game, member)
    ? `${sheet.name} leaves for good. The kit goes into the stash.`
    : price
      ? `It fetches ${thrones(price)}.`
      : 'It goes for nothing. It would fetch half its worth while Gelttown’s shops are open.';
  return (
    <>
      <div class="deeds">
        <button type="button" class="button small" onClick={() => setDressing(true)}>
          <Glyph body={quill} /> {sheet.look.species ? 'Rename' : 'Name and look'}
        </button>
        {mayLead && isOwnAffair && (
          <CommandButton
            class="button small"
            hint="The gang tests its nerve on its leader’s Leadership."
            command={{ type: 'vote', player: voters[0].id, member: id }}
          >
            <Icon name="leader" /> Make leader
          </CommandButton>
        )}
        {mayLead && leader && !isOwnAffair && (
          <Confirm
            command={{ type: 'challenge', member: id }}
            question={`Does ${sheet.name} challenge ${leader.sheet.name}?`}
            upshot={`The leader steps down or fights a duel, at strength ${Math.round(mightOf(game, [leader]))} to ${sheet.name}’s ${Math.round(mightOf(game, [member]))}. The winner leads, and injuries are real.`}
          >
            <Icon name="melee" /> Challenge
          </Confirm>
        )}
        <Confirm command={{ type: 'dismiss', member: id }} question={`Part with ${sheet.name}?`} upshot={parting}>
          <Icon name="withdraw" /> {price ? 'Sell' : 'Dismiss'}
        </Confirm>
      </div>
      {mayLead && !leader && voters.length > 1 && <Ballot member={member} />}
      {dressing && <LookDialog member={member} onClose={() => setDressing(false)} />}
    </>
  );
}
