import { membersOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { counted, STATE_NAMES } from '../../present/wording';
import type { Session } from '../battle/Session';
import { FullFigure } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';

function fateOf(world: World, id: FighterId) {
  const { state, fleshWounds } = world.body[id];
  if (state !== 'standing') return STATE_NAMES[state];
  if (world.sides[world.side[id]].retreated) return 'Retreated';
  return fleshWounds ? counted(fleshWounds, 'flesh wound') : 'Standing';
}

/** What became of everyone. */
export function Roster({ session, takeDowns }: { session: Session; takeDowns: readonly number[] }) {
  const world = session.world.value;
  return (
    <div class="roster">
      {session.setup.sides.map(({ name, livery }, side) => (
        <section key={name} style={teamStyle(livery)}>
          <h3>
            <SideMark seat={side} /> {name}
          </h3>
          <ul>
            {membersOf(world, side).map((id) => (
              <li key={id} class={world.body[id].state}>
                <FullFigure of={session.appearances[id]} height={320} />
                <b class="display">{world.fighter[id].name}</b>
                <span>{fateOf(world, id)}</span>
                {takeDowns[id] > 0 && <em>{counted(takeDowns[id], 'take-down')}</em>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
