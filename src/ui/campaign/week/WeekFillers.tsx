import { directedIn } from '../../../campaign/days/jobs';
import { Icon } from '../../common/Icon';
import { tell } from '../../common/Toast';
import { useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { droppedText } from './dropped';

interface FillersProps {
  /** The week is filled in a way that the player has yet to see. */
  onChanged?(): void;
  /** It is just as last week was. */
  onRepeat?(): void;
}

/** The two ways to fill a whole week at once. */
export function WeekFillers({ onChanged, onRepeat }: FillersProps) {
  const { game, gangId: gang } = useCampaign();
  if (!directedIn(game, gang).length) return null;
  const dropped = droppedText(game, gang);
  function repeated() {
    if (!dropped) return onRepeat?.();
    tell(dropped);
    onChanged?.();
  }
  return (
    <>
      <CommandButton
        command={{ type: 'suggestJobs', gang }}
        hint="Replaces the rest of the week with collecting, searching and trade."
        onDone={onChanged}
      >
        <Icon name="bulb" /> Suggest a week
      </CommandButton>
      <CommandButton command={{ type: 'sameAsLastWeek', gang }} onDone={repeated}>
        <CampaignIcon name="calendar" /> Same as last week
      </CommandButton>
    </>
  );
}
