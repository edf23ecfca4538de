import { directedIn } from '../../../campaign/days/jobs';
import { rosterOf } from '../../../campaign/members/queries';
import type { Game } from '../../../campaign/step';

/** Those whom the person at the screen may send anywhere. */
export const underOrders = (game: Game, gang: string) =>
  game.campaign.mode === 'gm' ? rosterOf(game, gang) : directedIn(game, gang);

/** A player who serves another gang has no say over its bank or its base. */
export const isInCommand = ({ campaign }: Game, gang: string) =>
  campaign.mode === 'gm' || campaign.gangs.some(({ id, computer }) => id === gang && !computer);
