import { useKept } from '../../common/hooks/useKept';
import { useCampaign } from '../context';

/** What is half written outlasts a closed dialog, a look at another tab, or a reload. */
export const useDraft = <Value>(name: string, blank: () => Value) => useKept(`${useCampaign().seat.id} ${name}`, blank);
