import { useEffect, useState } from 'preact/hooks';
import { listSlots, type Slot } from '../../../storage/campaignShelves';
import { purgeCampaign } from '../../../storage/campaigns';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export function useSlots() {
  const [slots, setSlots] = useState<Slot[]>();
  const [refused, setRefused] = useState(false);
  const refresh = async () => setSlots(await listSlots());

  async function arrive() {
    for (const { id, deletedAt } of await listSlots())
      if (deletedAt && Date.now() - deletedAt > WEEK_MS) await purgeCampaign(id);
    await refresh();
  }

  useEffect(() => void arrive().catch(() => setRefused(true)), []);
  return { slots, refused, refresh };
}
