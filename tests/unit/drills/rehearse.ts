// Plays drills without a screen: one line of orders, or every line that the rules allow.
import { answerByOdds } from '../../../src/ai/scoring/appraisal';
import { type Order, refusalOf } from '../../../src/battle/commands/handlers';
import { activationOf } from '../../../src/battle/commands/limits';
import { enemiesOf } from '../../../src/battle/queries/fighters';
import { meleeStylesOf } from '../../../src/battle/queries/fights';
import { gunsOf, templatesOf } from '../../../src/battle/queries/guns';
import { jumpsOf } from '../../../src/battle/queries/jumps';
import { allowanceOf, chargesAmong, movesAmong, routesOf } from '../../../src/battle/queries/movement';
import type { Table } from '../../../src/battle/world';
import { type Attempt, awaitsPlayer, beginAttempt, deciderOf, enemyCommand, played } from '../../../src/drills/attempt';
import { type Drill, orderFor } from '../../../src/drills/drill';
import type { DrillStep } from '../../../src/drills/drillFile';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';

const tableOf = ({ battle: { world } }: Attempt): Table => ({ world, ruleset: RULESET });

function after(attempt: Attempt, command: Parameters<typeof played>[1]) {
  const next = played(attempt, command);
  if ('refusal' in next) throw new Error(`${JSON.stringify(command)}: ${next.refusal}`);
  return next;
}

/** Gives an order, and plays on to the player's next one. */
function give(start: Attempt, order: Order) {
  let attempt = after(start, order);
  while (deciderOf(attempt) && (!awaitsPlayer(attempt) || attempt.battle.pending)) {
    const question = attempt.battle.pending?.question;
    const answer = question?.kind === 'overwatch' && awaitsPlayer(attempt) && question;
    attempt = after(
      attempt,
      answer
        ? { type: 'answer', fighter: answer.fighter, choice: answerByOdds(tableOf(attempt), answer) }
        : enemyCommand(attempt),
    );
  }
  return attempt;
}

/** Once the orders run out, each fighter ends its turn. */
function playOut(start: Attempt, orderAt: (attempt: Attempt, place: number) => Order | undefined) {
  let attempt = start;
  for (let place = 0; deciderOf(attempt); place++)
    attempt = give(attempt, orderAt(attempt, place) ?? orderFor(attempt.battle.world, { type: 'end' }));
  return attempt;
}

export const rehearse = (drill: Drill, steps: readonly DrillStep[], seed: string) =>
  playOut(beginAttempt(drill, seed), ({ battle }, place) => steps[place] && orderFor(battle.world, steps[place]));

/** Each move is made in one part, and a template is aimed at every cell of the ground. */
function legalOrders(table: Table): Order[] {
  const { world } = table;
  const activation = activationOf(world);
  const { fighter, spent } = activation;
  const routes = routesOf(world, fighter, allowanceOf(world, activation).most);
  const guns = gunsOf(world, fighter);
  const ground = Array.from({ length: world.terrain.width * world.terrain.height }, (_, cell) => cell);
  const orders = [
    { type: 'end' },
    ...(spent ? [] : movesAmong(world, fighter, routes)).map(({ cell }) => ({ type: 'move', to: cell })),
    ...(spent ? [] : jumpsOf(table, activation)).map(({ landing }) => ({ type: 'jump', to: landing })),
    ...guns.map((gun) => ({ type: 'watch', ...gun })),
    ...templatesOf(world, fighter).flatMap((slot) => ground.map((at) => ({ type: 'shootAt', slot, at }))),
    ...enemiesOf(world, fighter).flatMap((target) => [
      { type: 'finishOff', target },
      ...guns.map((gun) => ({ type: 'shoot', target, ...gun })),
      ...meleeStylesOf(table, fighter).flatMap((style) => [
        { type: 'fight', target, ...style },
        ...chargesAmong(world, target, routes).map(({ cell }) => ({ type: 'charge', target, to: cell, ...style })),
      ]),
    ]),
  ];
  return orders.map((order) => ({ ...order, fighter }) as Order).filter((order) => !refusalOf(table, order));
}

/** Each branch rolls dice of its own, so that the lines between them meet good luck and bad. */
export function* everyLine(attempt: Attempt, seed: string): Generator<Attempt> {
  if (!deciderOf(attempt)) return yield attempt;
  for (const [place, order] of legalOrders(tableOf(attempt)).entries()) {
    const branch = `${seed} ${place}`;
    yield* everyLine(give({ ...attempt, battle: { ...attempt.battle, dice: seededDice(branch) } }, order), branch);
  }
}
