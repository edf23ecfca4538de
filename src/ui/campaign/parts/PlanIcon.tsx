import type { Plan } from '../../../campaign/state/waiting';
import { Icon } from '../../common/Icon';
import { CampaignIcon } from '../pictures/CampaignIcon';

export function PlanIcon({ kind }: { kind: Plan['kind'] }) {
  if (kind === 'escape') return <Icon name="exit" />;
  return kind === 'hit-and-run' ? <Icon name="disengage" /> : <CampaignIcon name={kind} />;
}
