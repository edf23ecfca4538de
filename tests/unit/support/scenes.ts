// Staged battles with a scenario, riders or unspotted fighters.
import { applyEvent } from '../../../src/battle/applyEvent';
import { upkeep } from '../../../src/battle/systems/upkeep';
import { RULESET } from '../../../src/ruleset/ruleset';
import { scenarioNamed } from '../../../src/ruleset/scenarios';
import { openPlan } from './plans';
import { stage } from './stage';

export const FIELD = openPlan(16, 5);

/**
 * In the cast, `rides` names a mount, and `hidden` and `caged` are flags. `props` lists such as `loot C2`, and `exits`
 * and `base` list cells. With anyone hidden, the alarm has yet to be raised.
 */
export function scene(cast, { plan = FIELD, scenario, props = [], exits = [], base, wild, ...options } = {}) {
  const dress = (world, at) => {
    const idOf = (name) => world.fighter.findIndex((fighter) => fighter.name === name);
    const named = (flag) => Object.keys(cast).flatMap((name) => (cast[name][flag] ? idOf(name) : []));
    const events = [];
    const emit = (event) => {
      events.push(event);
      applyEvent(world, event);
    };
    const [prisoner] = named('caged');
    if (scenario) {
      const { id, value } = scenarioNamed(scenario);
      Object.assign(world, { scenario: { ...value, id, prisoner }, standOff: value.standOff });
    }
    if (wild !== undefined) world.sides[wild] = { ...world.sides[wild], wild: true };
    for (const [kind, cell] of props.map((prop) => prop.split(' ')))
      emit({ type: 'propPlaced', kind, cell: at(cell), fighter: kind === 'cage' ? prisoner : undefined });
    for (const [team, cells] of exits.entries())
      emit({ type: 'groundMarked', kind: 'exit', team, cells: cells.map(at) });
    if (base) emit({ type: 'groundMarked', kind: 'base', team: 1, cells: base.map(at) });
    for (const fighter of named('rides'))
      emit({ type: 'carried', fighter, carrier: idOf(cast[world.fighter[fighter].name].rides), how: 'mounted' });
    if (named('hidden').length) emit({ type: 'stealthBegan', fighters: named('hidden') });
    upkeep({ world, ruleset: RULESET, events, emit }, events.length);
  };
  const seated = Object.entries(cast).map(([name, spec]) => [
    name,
    spec.rides ? { ...spec, at: cast[spec.rides].at } : spec,
  ]);
  return stage(plan, Object.fromEntries(seated), { ...options, dress });
}

export const idIn = (game, name) => game.battle.world.fighter.findIndex((fighter) => fighter.name === name);
export const bodyIn = (game, name) => game.battle.world.body[idIn(game, name)];
export const resultOf = (game) => game.battle.world.result;
