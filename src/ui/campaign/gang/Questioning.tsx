import { type interrogate, interrogationOf } from '../../../campaign/gangs/interrogation';
import type { Member } from '../../../campaign/state/member';
import type { CommandsOf } from '../../../campaign/submit';
import { useCampaign } from '../context';
import { fromBook } from '../market/fromBook';
import { CheckButton } from '../parts/CheckButton';

const Soften = fromBook(async () => (await import('../market/malice/shops')).Soften);

/** Whichever of these the campaign's books allow. */
export function Questioning({ captive }: { captive: Member }) {
  const { game } = useCampaign();
  const { commands } = game.rules;
  return (
    <>
      {'soften' in commands && <Soften captive={captive} />}
      {'interrogate' in commands && (
        <CheckButton<CommandsOf<{ interrogate: typeof interrogate }>>
          check={interrogationOf(game, captive)}
          upshot="A pass gives up a territory, and the gang’s numbers and plans. The grudge grows either way."
          command={{ type: 'interrogate', member: captive.id }}
        >
          Question
        </CheckButton>
      )}
    </>
  );
}
