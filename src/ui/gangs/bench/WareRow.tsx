import { useFighter } from '../builder/context';
import { weaponUnder } from '../model/appraisal';
import type { Ware } from '../model/holdings';
import { wareTextUnder } from '../model/underBooks';
import { BuyButton, useOffer } from './BuyButton';
import { WareCard } from './WareCard';

interface WareRowProps {
  item: Ware;
  slot?: number;
  legalOnly?: boolean;
  /** A reason that is given once, above the whole shelf. */
  told?: string;
}

export function WareRow({ item, slot, legalOnly, told }: WareRowProps) {
  const { livery, gang, fighter } = useFighter();
  const offer = useOffer(item, slot);
  const { count, owned, whyNot } = offer;
  if (legalOnly && whyNot.length) return null;
  return (
    <WareCard
      item={'hands' in item ? weaponUnder(fighter, item, gang.books) : item}
      text={wareTextUnder(fighter, item, gang.books)}
      books={gang.books}
      livery={livery}
      owned={count > 0}
      held={count > 0 && !owned ? `Has ${count}` : undefined}
      whyNot={whyNot.filter((reason) => reason !== told).join(' ')}
    >
      <BuyButton offer={offer} />
    </WareCard>
  );
}
