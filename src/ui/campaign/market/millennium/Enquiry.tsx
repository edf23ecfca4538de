import type { ComponentChildren } from 'preact';
import { AVAILABILITY_NAMES, COMMON } from '../../../../books/dark-millennium/campaign/prices';
import { type Good, hasAsked, needFor, priceRange } from '../../../../books/dark-millennium/campaign/trader';
import type { Item } from '../../../../campaign/members/kit';
import { percent } from '../../../../present/wording';
import { ItemCard } from '../../gang/ItemCard';
import { CommandButton } from '../../parts/CommandButton';
import { Offer } from '../Offer';
import { useTill } from '../till';
import type { MillenniumCommand } from './commands';

interface EnquiryProps {
  item: Item;
  good: Good;
  /** Once he has it. */
  price: number | undefined;
  held?: string;
  aside?: ComponentChildren;
  ask(searches: boolean): MillenniumCommand;
  buy: MillenniumCommand;
}

/** Something of the Free Trader's: the odds of his having it, and then his price. */
export function Enquiry({ good, price, ask, buy, aside, ...card }: EnquiryProps) {
  const { game, gang } = useTill();
  const looks = { ...card, name: good.name };
  if (price) return <Offer<MillenniumCommand> {...looks} aside={aside} verb="Buy" price={price} command={buy} />;
  const ways = (good.need === COMMON ? [false] : [false, true]).map((searches) => ({
    searches,
    verb: searches ? 'Search' : 'Ask',
    chance: percent((7 - needFor(game, gang, good, searches)) / 6),
    price: [...new Set(priceRange(game, gang, good, searches))].join('–'),
  }));
  return (
    <ItemCard
      {...looks}
      aside={
        <div class="aside">
          {AVAILABILITY_NAMES[good.need]}: {ways.map(({ price }) => price).join(' thrones, or ')}
          {ways.length > 1 ? ' if he searches.' : ' thrones.'} {aside}
        </div>
      }
    >
      {hasAsked(gang, good) ? (
        <small class="buy fetches">None this week</small>
      ) : (
        <div class="buy">
          {ways.map(({ searches, verb, chance }) => (
            <CommandButton<MillenniumCommand>
              key={verb}
              class={searches ? 'button small' : 'button'}
              command={ask(searches)}
            >
              {verb} <span class="unseen">for {good.name}</span> {chance}
            </CommandButton>
          ))}
        </div>
      )}
    </ItemCard>
  );
}
