import { useSignalEffect } from '@preact/signals';
import { useState } from 'preact/hooks';
import { fightersWhere, isOnBoard, membersOf } from '../../../../battle/queries/fighters';
import type { FighterId } from '../../../../battle/world';
import { hint } from '../../../common/hint';
import { Icon } from '../../../common/Icon';
import { Portrait } from '../../../common/Pictures';
import { SideMark, teamStyle } from '../../../common/SideMark';
import { useBridge, useDesk } from '../../context';
import { ControllerSelect } from './ControllerSelect';
import { Dossier } from './Dossier';
import { Reinforce } from './Reinforce';

export function FightersTab() {
  const [{ session, helm }, { subject }] = [useBridge(), useDesk()];
  const world = session.world.value;
  const [reinforced, setReinforced] = useState<number>();
  // A rewind can take away a fighter who was added.
  const id =
    subject.value !== undefined && world.fighter[subject.value] ? subject.value : (world.activation?.fighter ?? 0);
  function pick(fighter: FighterId) {
    subject.value = fighter;
    setReinforced(undefined);
  }
  useSignalEffect(() => {
    if (helm.inspected.value !== undefined) pick(helm.inspected.value);
  });
  return (
    <div class="leaf">
      {session.setup.sides.map(({ name, livery }, side) => (
        <section key={name} class="muster-roll" aria-label={name} style={teamStyle(livery)}>
          <header class="row spread">
            <h3 class="clipped">
              <SideMark seat={side} /> {name}
            </h3>
            <ControllerSelect label={`Who plays ${name}`} fighters={membersOf(world, side)} />
          </header>
          <div>
            {fightersWhere(world, (each) => world.side[each] === side).map((each) => (
              <button
                key={each}
                type="button"
                class={isOnBoard(world, each) ? '' : 'absent'}
                aria-label={world.fighter[each].name}
                aria-pressed={each === id && reinforced === undefined}
                onClick={() => pick(each)}
                {...hint(world.fighter[each].name)}
                {...helm.pointAt(each)}
              >
                <Portrait of={session.appearances[each]} />
                {world.hidden.includes(each) && <Icon name="secret" />}
              </button>
            ))}
            <button
              type="button"
              class="add"
              aria-label={`Add a fighter to ${name}`}
              aria-pressed={reinforced === side}
              onClick={() => setReinforced(side)}
              {...hint('Add a fighter')}
            >
              +
            </button>
          </div>
        </section>
      ))}
      {reinforced === undefined ? <Dossier key={id} id={id} /> : <Reinforce key={reinforced} side={reinforced} />}
    </div>
  );
}
