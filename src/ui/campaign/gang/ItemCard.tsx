import type { ComponentProps } from 'preact';
import { WareCard } from '../../gangs/bench/WareCard';
import { useOwnGang } from './Outfitting';
import { itemText } from './stock';

export type ItemCardProps = Omit<ComponentProps<typeof WareCard>, 'livery' | 'text'>;

export const ItemCard = (props: ItemCardProps) => (
  <WareCard {...props} livery={useOwnGang().gang.livery} text={itemText(props.item)} />
);
