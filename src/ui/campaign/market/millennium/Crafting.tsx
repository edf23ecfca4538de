import { useState } from 'preact/hooks';
import { commissionFor } from '../../../../books/dark-millennium/campaign/crafting';
import { quoteFor } from '../../../../books/dark-millennium/campaign/trader';
import type { Member } from '../../../../campaign/state/member';
import { Options } from '../../../common/controls/Select';
import { itemText } from '../../gang/stock';
import { Customers } from '../Customers';
import { useCustomers, useTill } from '../till';
import { Enquiry } from './Enquiry';

function Commission({ member, slot }: { member: Member; slot: number }) {
  const { game, gang, purse } = useTill();
  const [wanted, setWanted] = useState<string>();
  const { weapon, crafts, good } = commissionFor(game, member, slot);
  const craft = crafts.find(({ id }) => id === wanted) ?? crafts.at(0);
  const order = { member: member.id, slot, purse };
  if (!craft) return null;
  return (
    <Enquiry
      item={weapon}
      good={{ ...good, name: weapon.name }}
      price={quoteFor(gang, good)}
      aside={
        <div>
          <select
            aria-label={`Work on the ${weapon.name}`}
            value={craft.id}
            onChange={({ currentTarget }) => setWanted(currentTarget.value)}
          >
            <Options of={crafts} />
          </select>{' '}
          {itemText(game, craft)}
        </div>
      }
      ask={(searches) => ({ type: 'askForCraftsman', ...order, searches })}
      buy={{ type: 'masterCraft', ...order, craft: craft.id }}
    />
  );
}

export function Crafting() {
  const { members, chosen } = useCustomers(true);
  return (
    <>
      <Customers members={members} chosen={chosen} />
      <p class="note">A master does one piece of work on a weapon that a fighter carries, for four times its price.</p>
      <ul class="wares">
        {chosen?.sheet.weapons.map((_, slot) => (
          <Commission key={`${chosen.id} ${slot}`} member={chosen} slot={slot} />
        ))}
      </ul>
    </>
  );
}
