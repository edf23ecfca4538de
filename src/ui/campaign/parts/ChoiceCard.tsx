import './campaign.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ownerIn, suggestedOption } from '../../../campaign/choices';
import { thrones } from '../../../campaign/journal';
import type { Choice } from '../../../campaign/state/waiting';
import { gangOf, playerOf } from '../../../campaign/step';
import { nameKey } from '../../../content/names';
import { SearchBox } from '../../common/controls/SearchBox';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { CommandButton } from './CommandButton';
import { MemberFace } from './MemberFace';

const MOST_UNSEARCHED = 24;

/** A choice that waits. Its children go beside "Choose for me". */
export function ChoiceCard({ choice, children }: { choice: Choice; children?: ComponentChildren }) {
  const { game, campaign } = useCampaign();
  const { id, scope, prompt, options, held } = choice;
  const member = campaign.members.find((each) => each.id === scope.member);
  const owner = ownerIn(game, scope);
  const chooser = held ? 'the GM' : owner ? playerOf(game, owner).name : gangOf(game, scope.gang).name;
  const [wanted, setWanted] = useState('');
  const shown = [...options.entries()].filter(([, { label, hint = '' }]) =>
    nameKey(label + hint).includes(nameKey(wanted)),
  );
  return (
    <fieldset class="choice-card" aria-label={prompt} data-held={held && true}>
      <div class="choice-prompt">
        {member ? <MemberFace member={member} /> : <Icon name={held ? 'gavel' : 'scales'} />}
        <div>
          <p>{prompt}</p>
          {campaign.mode === 'gm' && <small>Waits on {chooser}</small>}
        </div>
      </div>
      {options.length > MOST_UNSEARCHED && <SearchBox label="Search the options" value={wanted} onChange={setWanted} />}
      {!shown.length && <p class="note">None has those words.</p>}
      <div class="choice-options">
        {shown.map(([option, { label, hint, cost }]) => (
          <CommandButton
            key={option}
            class="choice-option"
            sound="select"
            command={{ type: 'choose', choice: id, option }}
          >
            <b>
              {label}
              {cost ? <em> {thrones(cost)}</em> : null}
            </b>{' '}
            {hint && <span>{hint}</span>}
          </CommandButton>
        ))}
      </div>
      <div class="choice-foot">
        {children}
        {!held && (
          <CommandButton
            class="quiet-button"
            sound="select"
            hint={`Takes “${options[suggestedOption(game, choice)]?.label}”.`}
            command={{ type: 'choose', choice: id }}
          >
            Choose for me
          </CommandButton>
        )}
      </div>
    </fieldset>
  );
}
