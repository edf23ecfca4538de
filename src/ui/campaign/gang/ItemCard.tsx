import type { ComponentProps } from 'preact';
import { battleBooksIn } from '../../../ruleset/books/inForce';
import { WareCard } from '../../gangs/bench/WareCard';
import { weaponUnder } from '../../gangs/model/appraisal';
import { useOwnGang } from './Outfitting';
import { itemText } from './stock';

export type ItemCardProps = Omit<ComponentProps<typeof WareCard>, 'livery' | 'text'>;

/** A weapon has the figures that the campaign's books give it. */
export function ItemCard({ item, ...props }: ItemCardProps) {
  const { campaign, gang } = useOwnGang();
  const shown = 'hands' in item ? weaponUnder(campaign.members[0].sheet, item, battleBooksIn(campaign.books)) : item;
  return <WareCard {...props} item={shown} livery={gang.livery} text={itemText(shown)} />;
}
