import { placeOf } from '../../../campaign/map/routes';
import type { Member } from '../../../campaign/state/member';
import { hint } from '../../common/hint';
import { toggled } from '../../common/toggled';
import { useCampaign } from '../context';
import { MemberFace } from '../parts/MemberFace';
import { underOrders } from '../parts/underOrders';

interface PickerProps {
  party: readonly string[];
  whyNot(member: Member): string | undefined;
  /** Without it, each shows where it is. */
  noteOn?(member: Member): string;
  onChange(party: string[]): void;
}

export function PartyPicker({ party, whyNot, noteOn, onChange }: PickerProps) {
  const { game, gangId } = useCampaign();
  const members = underOrders(game, gangId);
  const able = members.flatMap((member) => (whyNot(member) ? [] : member.id));
  const isFull = able.every((id) => party.includes(id));
  return (
    <fieldset class="party-picker" aria-label="Who goes">
      <header>
        <h3>Who goes</h3>
        <button type="button" class="quiet-button" onClick={() => onChange(isFull ? [] : able)}>
          {isFull ? 'Nobody' : 'Everyone'}
        </button>
      </header>
      {members.map((member) => {
        const [reason, goes] = [whyNot(member), party.includes(member.id)];
        return (
          <button
            type="button"
            key={member.id}
            class="party-pick"
            aria-pressed={goes}
            aria-disabled={Boolean(reason)}
            {...hint(reason)}
            onClick={() => reason || onChange(toggled(party, member.id))}
          >
            <MemberFace member={member} />
            <span>
              <b class="clipped">{member.sheet.name}</b>{' '}
              <small class="clipped">{noteOn?.(member) ?? placeOf(game, member.place).name}</small>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
