import { useState } from 'preact/hooks';
import { ownerIn, suggestedOption } from '../../../campaign/choices';
import type { Choice, Option } from '../../../campaign/state/waiting';
import { type Game, playerOf } from '../../../campaign/step';
import { tableOf } from '../../../campaign/tables/rolling';
import { rowAt } from '../../../campaign/tables/table';
import { Select } from '../../common/controls/Select';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { CommandButton } from '../parts/CommandButton';

const MOST_EXPLAINED = 3;

/** Whether to keep an injury depends on what it does, which the table's own words do not say. */
function explained(game: Game, option: Option): Option {
  const row = option.effects.find((effect) => effect.do === 'row');
  const scar =
    row && rowAt(tableOf(game, String(row.table)), Number(row.total)).effects.find((effect) => effect.do === 'scar');
  return scar ? { ...option, hint: game.rules.market.traits[String(scar.id)].summary } : option;
}

/** A card for each of fifty skills would crowd out the other fighters, so one is explained at a time. */
function LongChoice({ choice }: { choice: Choice }) {
  const { game, campaign } = useCampaign();
  const { id, prompt, options, scope } = choice;
  const [picked, setOption] = useState(suggestedOption(game, choice));
  const option = Math.min(picked, options.length - 1);
  const owner = campaign.mode === 'gm' && ownerIn(game, scope);
  return (
    <fieldset class="choice-card pick-list">
      <p class="choice-prompt">
        {prompt} {owner && <small>Waits on {playerOf(game, owner).name}</small>}
      </p>
      <div>
        <Select
          label={prompt}
          options={options.map(({ label }, place) => ({ value: place, name: label }))}
          value={option}
          onChange={setOption}
        />
        <CommandButton
          class="button primary small"
          sound="select"
          label={`Take ${options[option].label}`}
          command={{ type: 'choose', choice: id, option }}
        >
          Take it
        </CommandButton>
      </div>
      <p class="note" aria-live="polite">
        {options[option].hint}
      </p>
    </fieldset>
  );
}

export function Decision({ choice }: { choice: Choice }) {
  const { game } = useCampaign();
  if (choice.options.length > MOST_EXPLAINED) return <LongChoice choice={choice} />;
  return <ChoiceCard choice={{ ...choice, options: choice.options.map((option) => explained(game, option)) }} />;
}
