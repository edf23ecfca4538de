import { aidFor, CLEAR_PASS } from '../../../../books/malice/campaign/captives';
import type { Member } from '../../../../campaign/state/member';
import { useCampaign } from '../../context';
import { CheckButton } from '../../parts/CheckButton';
import type { MaliceCommand } from './commands';

export const Soften = ({ captive }: { captive: Member }) => (
  <CheckButton<MaliceCommand>
    check={aidFor(useCampaign().game, captive)}
    upshot={`A pass is +1 to this week’s questioning, or +2 with ${CLEAR_PASS} to spare.`}
    command={{ type: 'soften', member: captive.id }}
  >
    Soften up
  </CheckButton>
);
