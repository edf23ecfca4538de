import { gripFor } from '../../../battle/grips';
import { isFixed, itemOf, kitOf, weaponsOn } from '../../../campaign/members/kit';
import { fighterOf, hasHands } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { weaponFrom } from '../../../gang/equip';
import { term } from '../../common/hint';
import { useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { PileRow } from './PileRow';
import { itemText, type Pile, pilesOf } from './stock';

/** What is `fixed` can only be looked at. */
export function CarriedKit({ member, fixed }: { member: Member; fixed: boolean }) {
  const { seat, game } = useCampaign();
  const { id, sheet } = member;
  const weapons = weaponsOn(sheet);
  const loose = !fixed && hasHands(game, member);
  const arms = weapons.map((ware) => weaponFrom(game.rules.market, ware));
  // An injury takes away the weapons that it cannot hold, which moves the rest up.
  const wielded = fighterOf(game, member).weapons;
  const usable = [...arms.keys()].filter((slot) => wielded.some(({ name }) => name === arms[slot].name));
  const grip = wielded.length && hasHands(game, member) ? gripFor(wielded, 0).map((place) => usable[place]) : [];
  const gear = pilesOf(game, kitOf(sheet).slice(weapons.length));
  const stowButton = ({ ware, name }: Pile, carried: number) =>
    loose &&
    !isFixed(game, ware) && (
      <CommandButton class="button small" label={`Stash ${name}`} command={{ type: 'take', member: id, carried }}>
        Stash
      </CommandButton>
    );
  const fitting = (carried: number) => (name: string, place: number) => {
    const command = { type: 'take' as const, member: id, carried, fitting: place };
    return (
      <li key={place} class="token">
        <span {...term({ title: name, text: itemText(game, itemOf(game, name)) })}>{name}</span>
        {!fixed && !seat.whyNot(command) && (
          <CommandButton class="" label={`Stash ${name}`} hint="Take it off, for the stash." command={command}>
            ✕
          </CommandButton>
        )}
      </li>
    );
  };
  return (
    <>
      <h3>Weapons</h3>
      <ul aria-label="Weapons">
        {weapons.map((ware, slot) => {
          const pile = { ...pilesOf(game, [ware])[0], name: arms[slot].name };
          return (
            <li key={slot}>
              <PileRow
                pile={pile}
                held={grip.includes(slot)}
                aside={!usable.includes(slot) && <span class="why-not">{sheet.name} is too badly hurt to use it.</span>}
              >
                {loose && usable.includes(slot) && !grip.includes(slot) && (
                  <CommandButton
                    class="button small"
                    label={`Ready ${pile.name}`}
                    hint="It starts each battle in hand."
                    command={{ type: 'ready', member: id, slot }}
                  >
                    Ready
                  </CommandButton>
                )}
                {stowButton(pile, slot)}
              </PileRow>
              {ware.with.length > 0 && <ul class="tokens fitted">{ware.with.map(fitting(slot))}</ul>}
            </li>
          );
        })}
        {!weapons.length && <li class="note">Unarmed.</li>}
      </ul>
      {gear.length > 0 && <h3>Armour and gear</h3>}
      {gear.length > 0 && (
        <ul aria-label="Armour and gear">
          {gear.map((pile) => (
            <li key={pile.key}>
              <PileRow pile={pile}>{stowButton(pile, weapons.length + pile.place)}</PileRow>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
