import { useState } from 'preact/hooks';
import { ROLL_NAMES } from '../../../../battle/gm/condition';
import type { FighterId } from '../../../../battle/world';
import { type GmModifier, gmModifierSchema, MAX_MODIFIER, MODIFIED_ROLLS } from '../../../../content/gmModifier';
import { signed } from '../../../../content/words';
import { Select } from '../../../common/controls/Select';
import { useBridge, useDesk } from '../../context';
import { Part, Row, Stepper } from '../parts';

const ROLLS = MODIFIED_ROLLS.map((value) => ({ value, name: ROLL_NAMES[value] }));

export function Modifiers({ id: fighter }: { id: FighterId }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const { modifiers = [] } = session.world.value.fighter[fighter];
  const [on, setOn] = useState<GmModifier['on']>('hit');
  const [value, setValue] = useState(1);
  const [label, setLabel] = useState('');
  async function add() {
    const { data, error } = gmModifierSchema.safeParse({ on, value, label: label.trim() || 'GM' });
    if (!data) session.refuse(`The reason: ${error.issues[0].message}.`);
    else if (await desk.rule({ type: 'addModifier', fighter, modifier: data })) setLabel('');
  }
  return (
    <Part title="Next roll">
      <Row onSubmit={add}>
        <Stepper
          label="the modifier"
          value={value}
          least={-MAX_MODIFIER}
          most={MAX_MODIFIER}
          shown={signed(value)}
          onChange={(next) => setValue(next || -value)}
        />
        <Select label="Which roll" options={ROLLS} value={on} onChange={setOn} />
        <input
          aria-label="Reason"
          placeholder="Reason"
          value={label}
          onInput={({ currentTarget }) => setLabel(currentTarget.value)}
        />
        <button type="submit" class="button">
          Add
        </button>
      </Row>
      {modifiers.length > 0 && (
        <div class="row spread">
          <p class="note">
            Waiting:{' '}
            {modifiers.map((each) => `${signed(each.value)} ${ROLL_NAMES[each.on]} (${each.label})`).join(', ')}
          </p>
          <button type="button" class="button" onClick={() => desk.rule({ type: 'clearModifiers', fighter })}>
            Withdraw
          </button>
        </div>
      )}
    </Part>
  );
}
