import { directedIn } from '../../../campaign/days/jobs';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { CampaignIcon } from '../pictures/CampaignIcon';

/** The two ways to fill a whole week at once. */
export function WeekFillers({ onSuggest, onRepeat }: { onSuggest?(): void; onRepeat?(): void }) {
  const { game, gangId: gang } = useCampaign();
  if (!directedIn(game, gang).length) return null;
  return (
    <>
      <CommandButton
        command={{ type: 'suggestJobs', gang }}
        hint="Replaces the rest of the week with collecting, searching and trade."
        onDone={onSuggest}
      >
        <Icon name="bulb" /> Suggest a week
      </CommandButton>
      <CommandButton command={{ type: 'sameAsLastWeek', gang }} onDone={onRepeat}>
        <CampaignIcon name="calendar" /> Same as last week
      </CommandButton>
    </>
  );
}
