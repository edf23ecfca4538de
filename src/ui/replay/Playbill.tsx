import type { ComponentChildren } from 'preact';
import { countLost, troopsOf } from '../../battle/queries/fighters';
import { circumstancesOf, progressOf } from '../../present/progress';
import { audiencesOf, titleOf } from '../../present/replay/audiences';
import { RULESET } from '../../ruleset/ruleset';
import { GoalChips } from '../battle/hud/GoalChips';
import { BooksInForce } from '../common/books/BooksInForce';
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
        <small class="clipped roomy">{world.scenario?.name ?? record.setup.level.name}</small>
      </header>
      {record.name && <h3 class="clipped roomy">{titleOf(record)}</h3>}
      <BooksInForce books={world.terms.books} rules={world.terms.rules} />
      <GoalChips goals={[circumstancesOf({ world, ruleset: RULESET })]} />
      {world.sides.map(({ name, retreated, team, wild }, side) => (
        <div key={side} class="team" style={teamStyle(record.setup.sides[side].livery)}>
          <div class="gang">
            <SideMark seat={side} />
            <b class="display clipped">{name}</b>
            <span class="tally">
              {retreated && 'Gone · '}
              {countLost(world, troopsOf(world, side))}/{troopsOf(world, side).length} lost
            </span>
          </div>
          {!wild && <GoalChips goals={progressOf(world, team)} />}
        </div>
      ))}
      <ViewAs />
      <div class="exits">{children}</div>
    </section>
  );
}
