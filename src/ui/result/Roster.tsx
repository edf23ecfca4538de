import { membersOf } from '../../battle/queries/fighters';
import { counted } from '../../content/words';
import type { Deeds } from '../../present/debrief/deeds';
import { fateOf } from '../../present/debrief/fates';
import { chiefFeat } from '../../present/debrief/feats';
import type { Session } from '../battle/Session';
import { FullFigure } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';

/** A larger side is drawn smaller. */
const CROWD = 12;

const boastOf = (deeds: Deeds) =>
  deeds.takeDowns.length ? counted(deeds.takeDowns.length, 'take-down') : chiefFeat(deeds);

/** What became of everyone. */
export function Roster({ session, deeds }: { session: Session; deeds: readonly Deeds[] }) {
  const world = session.world.value;
  return (
    <div class="roster">
      {session.setup.sides.map(({ name, livery }, side) => (
        <section key={name} style={teamStyle(livery)}>
          <h3>
            <SideMark seat={side} /> {name}
          </h3>
          <ul class={membersOf(world, side).length > CROWD ? 'crowd' : ''}>
            {membersOf(world, side).map((id) => (
              <li key={id} class={world.body[id].state}>
                <FullFigure of={session.appearances[id]} height={320} />
                <b class="display">{world.fighter[id].name}</b>
                <span>{fateOf(world, id, deeds[id])}</span>
                {boastOf(deeds[id]) && <em>{boastOf(deeds[id])}</em>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
