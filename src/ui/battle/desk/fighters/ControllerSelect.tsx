import type { FighterId } from '../../../../battle/world';
import { Select } from '../../../common/controls/Select';
import { CONTROLLERS } from '../../../setup/controllers';
import { useBridge, useDesk } from '../../context';

export function ControllerSelect({ label, fighters }: { label: string; fighters: FighterId[] }) {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const controllers = new Set(fighters.map((id) => session.world.value.controller[id]));
  // A refusal must put the list back as it was.
  const refusal = session.refusal.value;
  return (
    <Select
      key={refusal}
      label={label}
      blank="Mixed"
      options={CONTROLLERS}
      value={controllers.size === 1 ? [...controllers][0] : undefined}
      onChange={(controller) => desk.rule({ type: 'handOver', fighters, controller })}
    />
  );
}
