// An activation in one sentence. Every figure in it is one that the HUD would show.
import type { Order } from '../battle/commands/handlers';
import { nameOf } from '../battle/queries/fighters';
import type { FighterId, Table } from '../battle/world';
import type { Cell } from '../board/terrain';
import { imagine } from '../orders/following/act';
import { threatsAt } from '../present/guide/threats';
import { percent } from '../present/wording';
import { actOf, type Deed } from './deeds';
import { gainOf, oddsOf, TELLING } from './gains';
import { enemiesNear, purposeOf } from './purposes';

/** `orders` are those of one activation, from this table on. Each act comes with the table that it meets. */
function follow(table: Table, orders: readonly Order[]) {
  const [{ fighter }] = orders;
  const steps: { act: Deed; there: Table }[] = [];
  let after = table;
  for (const order of orders) {
    if (!after.world.activation || (order.type === 'end' && steps.some(({ act }) => act.order.type !== 'arm'))) break;
    const act = actOf(after, order);
    steps.push({ act, there: after });
    after = imagine(after, act);
  }
  const acts = steps.map(({ act }) => act);
  const plan = acts.map(({ text }, place) => (place ? text[0].toLowerCase() + text.slice(1) : text)).join(', then ');
  return { fighter, steps, acts, plan, end: after.world.position[fighter] };
}

const riskAt = (table: Table, id: FighterId, cell: Cell) => threatsAt(table, id, cell).takeDown;

const riskText = (risk: number) =>
  risk ? `the risk of being taken down is ${percent(risk)}` : 'there is no risk of being taken down';

function safetyOf(table: Table, id: FighterId, end: Cell) {
  const [before, after] = [table.world.position[id], end].map((cell) => riskAt(table, id, cell));
  if (before - after >= TELLING)
    return `the risk of being taken down falls from ${percent(before)} to ${percent(after)}`;
  return riskText(after);
}

function readinessOf(table: Table, id: FighterId, end: Cell) {
  const charger = threatsAt(table, id, end).threats.find(({ how }) => how === 'charge')?.enemy;
  const [enemy] = charger === undefined ? enemiesNear(table, id, end) : [charger];
  const name = enemy === undefined ? 'an enemy' : nameOf(table.world, enemy);
  return `${name} may charge, and a fighter defends with what is in hand`;
}

const sentenceOf = (plan: string, reasons: (string | false | undefined)[]) =>
  `${[plan, reasons.filter(Boolean).join('; ')].filter(Boolean).join(': ')}.`;

/** Why the activation is worth playing. */
export function explain(table: Table, orders: readonly Order[]) {
  const { fighter, steps, acts, plan, end } = follow(table, orders);
  const gains = steps.flatMap(({ act, there }) => gainOf(table, there, act) ?? []);
  const moves = end !== table.world.position[fighter];
  const armed = steps.find(({ act }) => act.order.type === 'arm');
  const ready = armed ? imagine(armed.there, armed.act) : table;
  const reasons = [
    ...(gains.length ? gains : [purposeOf(table, fighter, end) ?? (!moves && 'no move is worth making yet')]),
    (moves || !gains.length) && safetyOf(armed?.there === table ? ready : table, fighter, end),
    armed && readinessOf(table, fighter, end),
  ];
  return { acts, sentence: sentenceOf(plan, reasons) };
}

/** What the activation staked, with no case made for it. */
export function recount(table: Table, orders: readonly Order[]) {
  const { fighter, steps, acts, plan, end } = follow(table, orders);
  const odds = steps.map(({ act, there }) => oddsOf(table, there, act));
  const fights = acts.some(({ risk }) => risk !== undefined);
  return sentenceOf(plan, [...odds, !fights && riskText(riskAt(table, fighter, end))]);
}
