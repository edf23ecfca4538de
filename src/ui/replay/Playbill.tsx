import type { ComponentChildren } from 'preact';
import { countLost, membersOf } from '../../battle/queries/fighters';
import { qualityOf } from '../../present/qualities';
import { audiencesOf, titleOf } from '../../present/replay/audiences';
import { Icon } from '../common/Icon';
import { inputKind } from '../common/inputKind';
import { SideMark, teamStyle } from '../common/SideMark';
import { useBooth } from './context';

function ViewAs() {
  const { session } = useBooth();
  const audiences = audiencesOf(session.record.value);
  return (
    <label class="view-as">
      <small>View as</small>
      <select
        value={audiences.findIndex(({ value }) => value === session.audience.value)}
        onChange={({ currentTarget }) => {
          session.rethread(session.record.value, audiences[currentTarget.selectedIndex].value);
          // It would otherwise keep the arrows and Space for itself.
          if (inputKind.value !== 'keys') currentTarget.blur();
        }}
      >
        {audiences.map(({ name }, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Which battle this is, how it stands, and whose eyes it is seen through. */
export function Playbill({ children }: { children: ComponentChildren }) {
  const { session } = useBooth();
  const world = session.world.value;
  const record = session.record.value;
  return (
    <section class="panel goal playbill" aria-label="Battle">
      <header>
        <h2>{world.round ? `Round ${world.round}` : 'Deployment'}</h2>
        <small class="clipped roomy">{record.setup.level.name}</small>
      </header>
      {record.name && <h3 class="clipped roomy">{titleOf(record)}</h3>}
      {world.terms.conditions.map((id) => (
        <p key={id} class="roomy" data-condition={id}>
          <Icon name="warning" /> {qualityOf(id).name}
        </p>
      ))}
      {world.sides.map(({ name, retreated }, side) => (
        <div key={side} class="gang" style={teamStyle(record.setup.sides[side].livery)}>
          <SideMark seat={side} />
          <b class="display clipped">{name}</b>
          <span class="tally">
            {retreated && 'Gone · '}
            {countLost(world, membersOf(world, side))}/{membersOf(world, side).length} lost
          </span>
        </div>
      ))}
      <ViewAs />
      <div class="exits">{children}</div>
    </section>
  );
}
