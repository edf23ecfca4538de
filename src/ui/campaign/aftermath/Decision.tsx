import { ownerIn } from '../../../campaign/choices';
import type { Choice } from '../../../campaign/state/waiting';
import { playerOf } from '../../../campaign/step';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { CommandButton } from '../parts/CommandButton';

const MOST_EXPLAINED = 3;

/** A long list of skills or stats would crowd out the other fighters, so each explains itself only when pointed at. */
export function Decision({ choice }: { choice: Choice }) {
  const { game, campaign } = useCampaign();
  const { id, prompt, options, scope } = choice;
  if (options.length <= MOST_EXPLAINED) return <ChoiceCard choice={choice} />;
  const owner = campaign.mode === 'gm' && ownerIn(game, scope);
  return (
    <fieldset class="choice-card pick-list" aria-label={prompt}>
      <p class="choice-prompt">
        {prompt} {owner && <small>Waits on {playerOf(game, owner).name}</small>}
      </p>
      <div>
        {options.map(({ label, hint }, option) => (
          <CommandButton
            key={label}
            class="choice-option"
            sound="select"
            hint={hint}
            command={{ type: 'choose', choice: id, option }}
          >
            {label}
          </CommandButton>
        ))}
      </div>
    </fieldset>
  );
}
