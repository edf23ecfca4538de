import type { ComponentChild } from 'preact';
import type { Item } from '../../../campaign/members/kit';
import type { Member } from '../../../campaign/state/member';
import { curedBy } from '../../../campaign/trade/bionics';
import { qualityOf } from '../../../present/qualities';
import { Customers } from './Customers';
import { Odds } from './Odds';
import { useCustomers } from './till';

export interface Implant {
  member: Member;
  cures: string | undefined;
  /** For the offer. */
  looks: { item: Item; aside?: string; owned: boolean };
}

interface ImplantsProps<Part> {
  parts: Part[];
  offer(part: Part, implant: Implant): ComponentChild;
}

/** An offer for each injury that a part would mend, or one if it would mend none. Those that mend come first. */
export function Implants<Part extends { item: Item }>({ parts, offer }: ImplantsProps<Part>) {
  const { members, chosen: member } = useCustomers(true);
  if (!member) return <p class="note">Nobody is here to go under the knife.</p>;
  const offers = parts.flatMap((part) => {
    const injuries = curedBy(part.item, member);
    return (injuries.length ? injuries : [undefined]).map((cures) => ({ part, cures }));
  });
  const injuries = member.scars.map((id) => qualityOf(id).name).join(', ');
  return (
    <>
      <Customers members={members} chosen={member} />
      <p class="note">
        <b>{member.sheet.name}</b>: {injuries || 'no lasting injuries'}.
      </p>
      <Odds table="town-surgery" />
      <ul class="wares">
        {offers
          .sort((a, b) => Number(!a.cures) - Number(!b.cures))
          .map(({ part, cures }) => {
            const limit = part.item.id === 'bionic-arm' ? ' As a replacement it adds no Strength.' : '';
            const aside = cures && `Mends: ${qualityOf(cures).name}.${limit}`;
            return offer(part, { member, cures, looks: { item: part.item, aside, owned: Boolean(cures) } });
          })}
      </ul>
    </>
  );
}
