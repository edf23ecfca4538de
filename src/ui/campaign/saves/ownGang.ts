import type { Campaign } from '../../../campaign/state/campaign';

/** The gang that a campaign opens on: the one that its first player is now in. */
export function ownGangIn({ gangs, players }: Campaign) {
  const player = players.find(({ left }) => !left);
  return gangs.find(({ id }) => id === player?.gang) ?? gangs.find(({ survivors }) => survivors) ?? gangs[0];
}
