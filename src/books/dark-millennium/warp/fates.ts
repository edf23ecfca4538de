import type { CampaignBook } from '../../../campaign/rules';
import { POSSESSED, SWALLOWED } from './psykers';

/** In a campaign, nobody comes back from a rift or outlives a daemon. */
export const judgeWarpFate: NonNullable<CampaignBook['hooks']['judges']> = ({ marks = [] }) => {
  if (marks.includes(SWALLOWED)) return { slain: 'was dragged into the warp, kit and all.', destroyed: true };
  if (marks.includes(POSSESSED)) return { slain: 'has been burnt out by a daemon.' };
};
