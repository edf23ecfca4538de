import { appearancesIn } from '../../art/appearances';
import { membersOf, nameOf } from '../../battle/queries/fighters';
import { chancesOfGoingOut } from '../../match/fairness/tally';
import { percent, STATE_NAMES } from '../../present/wording';
import { isLost } from '../../rules/body';
import { sum } from '../../rules/dice';
import { Portrait } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';
import { Chart, UNKNOWN } from './parts';
import type { Simulation } from './Simulation';

export function OutChart({ simulation }: { simulation: Simulation }) {
  const [{ world, position }, bouts] = [simulation, simulation.bouts.value];
  const { sides } = position.setup;
  const appearances = appearancesIn(sides, world);
  return (
    <Chart name="outs" title="Chance of going out" note="Out of Action by the end">
      <div class="gangs">
        {sides.map(({ name, livery }, side) => {
          const members = membersOf(world, side);
          const chances = bouts.length ? chancesOfGoingOut(bouts, side, members.length) : undefined;
          return (
            <div key={side} style={teamStyle(livery)}>
              <h3>
                <SideMark seat={side} /> {name}
              </h3>
              <p class="note">
                {chances ? sum(chances).toFixed(1) : UNKNOWN} of {members.length} out, on average
              </p>
              <ul>
                {members.map((id, place) => {
                  const body = world.body[id];
                  const chance = chances ? percent(chances[place]) : UNKNOWN;
                  return (
                    <li key={id} class={isLost(body) ? 'lost' : ''}>
                      <Portrait of={appearances[id]} />
                      <span class="display called">{nameOf(world, id)}</span>
                      {isLost(body) ? <small>{STATE_NAMES[body.state]}</small> : <b class="display">{chance}</b>}
                      <div class="track" aria-hidden="true">
                        <i class="fill" style={{ width: `${100 * (chances?.[place] ?? 0)}%` }} />
                      </div>
                    </li>
                  );
                })}
              </ul>
            </div>
          );
        })}
      </div>
    </Chart>
  );
}
