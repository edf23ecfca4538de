// One try at a drill: an ordinary battle that opens at the set position, and stops when the drill's last round ends.
import { chooseCommand } from '../ai/opponents';
import { type Battle, controllerOf, submit } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import { type Order, refusalOf } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import { nameOf } from '../battle/queries/fighters';
import { routesOf } from '../battle/queries/movement';
import { supposing } from '../battle/queries/supposing';
import { HUMAN } from '../battle/setup';
import { RUN, type Table, type World } from '../battle/world';
import { cellNamed } from '../board/cellNames';
import { stepsOf } from '../board/paths';
import type { Cell } from '../board/terrain';
import { type BattleRecord, battleFrom, newRecord, recorded } from '../replay/record';
import { undone } from '../replay/takeBack';
import { seededDice } from '../rules/dice';
import { RULESET } from '../ruleset/ruleset';
import { advanceTo } from '../tutorial/orders';
import { SPARRING_AI } from '../tutorial/setup';
import { type Drill, fighterNamed, PLAYER, placingsOf } from './drill';

/** An order of either side's, and the table on which it was given. */
export interface Play {
  table: Table;
  order: Order;
}

export interface Attempt {
  drill: Drill;
  record: BattleRecord;
  battle: Battle;
  /** By the record's entries. The opening and an answer have none. */
  plays: readonly (Play | undefined)[];
}

export function beginAttempt(drill: Drill, seed: string): Attempt {
  const battle = { world: drill.start.world, dice: seededDice(seed), pending: null };
  return { drill, battle, record: newRecord(drill.setup, seed, { battle, events: drill.opening }), plays: [undefined] };
}

/** Undefined once the attempt is over. */
export const deciderOf = ({ battle: { world, pending } }: Attempt) => controllerOf(world, pending?.question ?? null);

export const playsOf = ({ plays }: Attempt) => plays.filter((play) => play !== undefined);
export const isPlayers = ({ table, order }: Play) => table.world.side[order.fighter] === PLAYER;

export function played(attempt: Attempt, command: Command): Attempt | { refusal: string } {
  const { drill, battle } = attempt;
  const by = deciderOf(attempt);
  if (!by) return { refusal: 'The drill is over.' };
  const outcome = submit(RULESET, battle, command);
  if ('refusal' in outcome) return outcome;
  const { events } = outcome;
  const end = events.findIndex((event) => event.type === 'roundBegan' && event.round === drill.round + drill.rounds);
  const record = recorded(attempt.record, command, by, end < 0 ? outcome : { battle, events: events.slice(0, end) });
  const play =
    command.type === 'answer' ? undefined : { table: { world: battle.world, ruleset: RULESET }, order: command };
  const next = end < 0 ? outcome.battle : { ...battleFrom(record), pending: null };
  return { drill, record, battle: next, plays: [...attempt.plays, play] };
}

export function takenBack(attempt: Attempt): Attempt | { refusal: string } {
  const record = deciderOf(attempt) ? undone(attempt.record) : { refusal: 'The drill is over.' };
  if ('refusal' in record) return record;
  return { ...attempt, record, battle: battleFrom(record), plays: attempt.plays.slice(0, record.entries.length) };
}

/** The enemy's next command: along its route if it has one and the way is open, or else as `rush` would play. */
export function enemyCommand({ drill, battle: { world, pending } }: Attempt): Command {
  const table = { world, ruleset: RULESET };
  const actor = nameOf(world, activationOf(world).fighter);
  const cell = placingsOf(drill).find(({ name }) => name === actor)?.route[world.round - drill.round];
  const order = cell && !pending && advanceTo(cell)(table);
  return order && !refusalOf(table, order) ? order : chooseCommand(SPARRING_AI, table, pending?.question ?? null);
}

/** The cells of the enemies' routes that they have yet to cross. */
export const routesAhead = (drill: Drill, world: World): Cell[] =>
  placingsOf(drill).flatMap(({ name, at, route }) => {
    const id = fighterNamed(world, name);
    const stops = [at, ...route].map((stop) => cellNamed(world.terrain, stop));
    const reached = stops.indexOf(world.position[id]);
    return (reached < 0 ? [] : stops.slice(reached + 1)).flatMap((stop, leg) => {
      const there = supposing(drill.start, id, { at: stops[reached + leg] });
      const way = routesOf(there.world, id, RUN).find(({ cell }) => cell === stop);
      return way ? stepsOf(way).map(({ cell }) => cell) : [];
    });
  });

/** How many orders the player has given. */
export const ordersGiven = (attempt: Attempt) => playsOf(attempt).filter(isPlayers).length;

export const awaitsPlayer = (attempt: Attempt) => deciderOf(attempt) === HUMAN;
