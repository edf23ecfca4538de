import { hasHands } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { USABLE } from '../../../campaign/trade/curios';
import { isHandWeapon } from '../../../content/arms';
import { campaignAddress } from '../context';
import { customer } from '../market/till';
import { CommandButton } from '../parts/CommandButton';
import { useOwnGang } from './Outfitting';
import { PileRow } from './PileRow';
import { changeText, type Pile, stashOf, takersOf } from './stock';

function Offered({ member, pile }: { member: Member; pile: Pile }) {
  const { seat, game } = useOwnGang();
  const { item, ware, name, place } = pile;
  const give = (slot?: number) => ({ type: 'give' as const, member: member.id, stashed: place, slot });
  const takers = takersOf(game, member, item);
  const isCarried = !takers.length || ('hands' in item && (isHandWeapon(item) || item.reach !== null));
  const slots = [...(isCarried ? [undefined] : []), ...takers.map(({ slot }) => slot)];
  const reasons = slots.map((slot) => seat.whyNot(give(slot)));
  const aside = reasons.every(Boolean) ? (
    <span class="why-not">{reasons[0]}</span>
  ) : (
    <span class="aside">{changeText(game, member, ware, slots[reasons.indexOf(undefined)])}</span>
  );
  return (
    <PileRow pile={pile} aside={aside}>
      {isCarried && (
        <CommandButton class="button small" label={`Give ${name}`} command={give()}>
          {'save' in item && member.sheet.armour ? 'Swap' : 'Give'}
        </CommandButton>
      )}
      {takers.map(({ slot, weapon }) => (
        <CommandButton key={slot} class="button small" command={give(slot)}>
          Fit <span class="unseen">{name}</span> to {weapon.name}
        </CommandButton>
      ))}
    </PileRow>
  );
}

/** The stash, as one fighter sees it. */
export function Issue({ member }: { member: Member }) {
  const { seat, game, gang } = useOwnGang();
  const piles = stashOf(game, gang).filter(({ item }) =>
    hasHands(game, member) ? !USABLE.includes(item.id) : takersOf(game, member, item).length > 0,
  );
  if (!piles.length && !hasHands(game, member)) return null;
  function shop() {
    customer.value = member.id;
    location.hash = campaignAddress(seat.id, 'market', 'outpost');
  }
  return (
    <>
      <h3>In the stash</h3>
      <ul aria-label="In the stash">
        {piles.map((pile) => (
          <li key={pile.key}>
            <Offered member={member} pile={pile} />
          </li>
        ))}
        <li>
          <button type="button" class="gap" onClick={shop}>
            + Buy kit for {member.sheet.name}
          </button>
        </li>
      </ul>
    </>
  );
}
