// Buying an item from the Free Trader.
import { tell, thrones } from '../../../campaign/journal';
import { itemOf, stow, wareOf } from '../../../campaign/members/kit';
import { type Game, insist, type Step } from '../../../campaign/step';
import { type Deal, payFor, shopper } from '../../../campaign/trade/shopping';
import { enquire, goodOf, takeQuote } from './trader';

function wanted(game: Game, name: string) {
  const item = itemOf(game, name);
  const good = goodOf(item);
  insist(good, `The Free Trader does not deal in ${item.name}.`);
  return { item, good };
}

export const DEALING_COMMANDS = {
  askTrader(step: Step, command: Deal & { item: string; searches?: boolean }) {
    enquire(step, command, wanted(step, command.item).good, Boolean(command.searches));
  },

  /** Grenades and rounds come by the crate, and anything else singly. */
  buyFromTrader(step: Step, command: Deal & { item: string }) {
    const { gang, scope } = shopper(step, command);
    const { item, good } = wanted(step, command.item);
    const isCrated = 'standard' in item || ('hands' in item && item.kind === 'explosive');
    const price = takeQuote(gang, good, !isCrated);
    stow(gang, [wareOf(step, item.id)]);
    tell(step, scope, `Bought for the stash: ${item.name}, ${thrones(price)}.`);
    payFor(step, scope, item, price);
  },
};
