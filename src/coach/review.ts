// A finished battle as a coach sees it: how one team's chances ran, and the decisions of its people that cost most.

import { best } from '../ai/best';
import { foresightOf } from '../ai/hard/foresight';
import type { Option } from '../ai/options/options';
import { optionsFor, plannedOrder } from '../ai/planner';
import { applyEvent } from '../battle/applyEvent';
import { isAnswer } from '../battle/commands/anyCommand';
import type { Order } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import { isRuling } from '../battle/gm/rulers';
import type { Ruleset } from '../battle/hooks';
import { teamOf } from '../battle/queries/fighters';
import { HUMAN } from '../battle/setup';
import { knownTo } from '../battle/stealth/view';
import { cloneWorld, createWorld, type FighterId, type Table } from '../battle/world';
import { canonical } from '../replay/canonical';
import type { BattleRecord } from '../replay/record';
import { advise } from './advise';
import { chanceToWin, isModelled } from './chances';
import { recount } from './explain';

const MOST_LESSONS = 3;
/** In fighters. A smaller loss is a matter of taste. */
const LEAST_COST = 0.05;

export interface Lesson {
  moment: number;
  round: number;
  fighter: FighterId;
  /** In fighters, as the AI prices them. */
  cost: number;
  played: string;
  better: string;
}

export interface Review {
  /** At the start of each activation, and at the end. It is empty where the chances cannot be known. */
  course: { moment: number; round: number; chance: number }[];
  lessons: Lesson[];
}

interface Decision {
  table: Table;
  moment: number;
  /** The rest of its activation. */
  orders: Order[];
  cost: number;
}

const judgementIn = (table: Table) => foresightOf(table, activationOf(table.world).fighter);

/** An order that the planner did not list is taken for the likest that it did, and one with no like costs nothing. */
function costOf(table: Table, order: Order) {
  const options = optionsFor(table, activationOf(table.world), judgementIn(table));
  const sketch = (each: Order) => [each.type, 'target' in each && each.target, 'to' in each && each.to].join();
  const taken =
    options.find((option) => canonical(option.order) === canonical(order)) ??
    best(options.filter((option) => sketch(option.order) === sketch(order)));
  return taken && Number.isFinite(taken.score) ? (best(options) as Option).score - taken.score : 0;
}

async function lessonOf({ table, moment, orders, cost }: Decision): Promise<Lesson> {
  const better = await advise(table, (there) => plannedOrder(there, activationOf(there.world), judgementIn(there)));
  const { round } = table.world;
  return {
    moment,
    round,
    fighter: orders[0].fighter,
    cost,
    played: recount(table, orders),
    better: better.sentence,
  };
}

export async function reviewOf(ruleset: Ruleset, { setup, entries }: BattleRecord, team: number): Promise<Review> {
  const world = createWorld(setup);
  const course: Review['course'] = [];
  /** By activation. */
  const turns: Decision[][] = [];
  let moment = 0;
  for (const { command, by, events } of entries) {
    const order = command && !isAnswer(command) && !isRuling(command) && world.activation ? command : undefined;
    if (order && by === HUMAN && teamOf(world, order.fighter) === team) {
      const table = knownTo({ world: cloneWorld(world), ruleset }, order.fighter);
      const turn = turns[turns.length - 1];
      turn.push({ table, moment, orders: [], cost: costOf(table, order) });
      for (const { orders } of turn) orders.push(order);
    }
    for (const event of events) {
      applyEvent(world, event);
      moment++;
      if (event.type === 'activated') turns.push([]);
      if ((event.type === 'activated' || event.type === 'battleEnded') && isModelled(world, ruleset))
        course.push({ moment, round: world.round, chance: chanceToWin({ world: cloneWorld(world), ruleset }, team) });
    }
  }
  const costliest = turns
    .flatMap((turn) => turn.toSorted((a, b) => b.cost - a.cost).slice(0, 1))
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_LESSONS);
  return { course, lessons: await Promise.all(costliest.map(lessonOf)) };
}
