import type { Plan } from '../../../art/levelPlan';
import { propsOnBoard } from '../../../art/props/onBoard';
import { applyEvent } from '../../../battle/applyEvent';
import { setOutProps } from '../../../battle/scenario/props';
import { levelOf, type Setup } from '../../../battle/setup';
import type { Turn } from '../../../battle/turn';
import { createWorld } from '../../../battle/world';
import { groupedBy } from '../../../content/groupedBy';
import type { PropKind } from '../../../content/props';
import { counted, listed } from '../../../content/words';

/** The map as the scenario lays it out. */
export function planOf(setup: Setup, playable: boolean): Plan {
  const level = levelOf(setup);
  if (!setup.scenario || !playable) return level;
  // Starting the battle would deploy everyone too, which is slow on a large map.
  const world = createWorld(setup);
  setOutProps({ world, emit: (event) => applyEvent(world, event) } as Turn);
  const { props, grounds } = world;
  const leavesFar = (team: number) => setup.scenario?.roles[team]?.exit === 'far';
  const exits = grounds.flatMap(({ kind, team, cells }) => (kind === 'exit' && leavesFar(team) ? cells : []));
  return { ...level, prize: [], pins: propsOnBoard(props), exits };
}

const PIN_NAMES: Record<PropKind, [one: string, many?: string]> = {
  loot: ['strongbox', 'strongboxes'],
  cache: ['cache'],
  site: ['machine'],
  cage: ['cage'],
  checkpoint: ['checkpoint'],
};

export function legendOf({ pins = [], exits = [] }: Plan) {
  const things = Array.from(
    groupedBy(pins, ({ kind }) => kind),
    ([kind, { length }]) => counted(length, ...PIN_NAMES[kind]),
  );
  return things.length ? `Pinned: ${listed(things)}.${exits.length ? ' The way out is in white.' : ''}` : '';
}
