import type { ComponentProps } from 'preact';
import { WareCard } from '../../gangs/bench/WareCard';
import { useOwnGang } from './Outfitting';
import { figured, itemText } from './stock';

export type ItemCardProps = Omit<ComponentProps<typeof WareCard>, 'livery' | 'text'>;

/** A weapon has the figures that the campaign's books give it. */
export function ItemCard({ item, ...props }: ItemCardProps) {
  const { game, gang } = useOwnGang();
  const shown = 'hands' in item ? figured(game, item) : item;
  return <WareCard {...props} item={shown} livery={gang.livery} text={itemText(game, item)} />;
}
