import './scenarios.css';
import swap from 'icon:back-forth';
import { playSound } from '../../audio/sounds';
import type { SideSetup } from '../../battle/setup';
import type { Role } from '../../content/scenario';
import { builtInScenarios } from '../../ruleset/scenarios';
import { hint } from '../common/hint';
import { Glyph } from '../common/Icon';
import { SideMark, teamStyle } from '../common/SideMark';
import { currentDraft, hasRoles, revise, withRolesSwapped, withScenario } from './draft';
import { SCENARIO_EMBLEMS } from './emblems';
import { Step } from './Step';

function RoleCard({ role, players }: { role: Role; players: [number, SideSetup][] }) {
  return (
    <div class="role" style={players.length === 1 ? teamStyle(players[0][1].livery) : undefined}>
      <p class="display">
        <b>{role.name}</b>
        {players.map(([seat, { name, livery }]) => (
          <span key={seat} style={teamStyle(livery)}>
            <SideMark seat={seat} /> {name}
          </span>
        ))}
      </p>
      <p>{role.brief}</p>
    </div>
  );
}

export function ScenarioStep({ sides }: { sides: readonly SideSetup[] }) {
  const draft = currentDraft();
  const { id: chosen, value: scenario } = draft.scenario;
  const playersOf = (place: number) =>
    [...sides.entries()].filter(([, { team, wild }]) =>
      scenario.creatures ? Number(Boolean(wild)) === place : !wild && (scenario.roles.length < 2 || team === place),
    );
  const [first, second] = scenario.roles.map((role, place) => (
    <RoleCard key={place} role={role} players={playersOf(place)} />
  ));
  return (
    <Step number={1} title="Scenario">
      <div class="scenarios">
        {builtInScenarios().map((each) => (
          <button
            type="button"
            key={each.id}
            class="panel"
            aria-pressed={each.id === chosen}
            onClick={() => {
              playSound('click');
              revise(withScenario(draft, each));
            }}
          >
            <Glyph body={SCENARIO_EMBLEMS[each.id]} />
            <b>{each.name}</b>
          </button>
        ))}
      </div>
      <div class="panel briefing" aria-live="polite">
        <header>
          <Glyph body={SCENARIO_EMBLEMS[chosen]} />
          <b class="display">{scenario.name}</b>
          <p>{scenario.blurb}</p>
        </header>
        {first}
        {hasRoles(draft) && (
          <button
            type="button"
            class="button"
            {...hint('The two teams change roles, and ends of the map.')}
            onClick={() => revise(withRolesSwapped(draft))}
          >
            <Glyph body={swap} /> Swap roles
          </button>
        )}
        {second}
      </div>
    </Step>
  );
}
