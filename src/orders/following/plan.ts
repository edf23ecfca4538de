// Turns what is left of an order into commands. It keeps no memory: how far the order has got is read from the
// activation, so a reload, an undo or a move by the GM's own hand needs nothing more. The whole order is tried in
// imagination first, so that nobody walks into the open for a shot that cannot be made.
import { type Order, refusalOf } from '../../battle/commands/handlers';
import { activationOf } from '../../battle/commands/limits';
import { gripFor, isGrip, sameGrip } from '../../battle/grips';
import { isStanding, isVehicle, nameOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import type { Table } from '../../battle/world';
import { listed } from '../../content/words';
import { type Deed, isAttack, isMove, isTask, type Step } from '../order';
import { waysToInvoke } from './abilities';
import { type Act, imagine, type Ways } from './act';
import { waysToAttack, waysToStoop, waysToWatch } from './attacks';
import { waysToMove } from './moves';
import { waysToRam } from './ramming';
import { HOLD } from './standing';
import { waysToHandle } from './tasks';

/** The acts, or why the order is impossible. */
export type Plan = { acts: Act[] } | { refusal: string };

const only = (table: Table, order: Order, text: string): Ways => refusalOf(table, order) ?? [[{ order, text }]];

function waysToDraw(table: Table, { slots = [] }: Deed): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  const { weapons } = world.fighter[fighter];
  const hosts = [...new Set(slots.map((slot) => armAt(world, fighter, slot).host))].sort((a, b) => a - b);
  if (!hosts.length && world.standOff)
    return only(table, { type: 'deed', fighter, deed: 'draw', at: world.position[fighter] }, 'Draw');
  if (!hosts.length) return 'It does not say which weapon.';
  if (hosts.every((host) => world.arms[fighter].held.includes(host) || !isGrip(weapons, [host]))) return [[]];
  const held = hosts.length === 2 && isGrip(weapons, hosts) ? hosts : gripFor(weapons, hosts[0]);
  if (sameGrip(held, world.arms[fighter].held)) return [[]];
  return only(
    table,
    { type: 'arm', fighter, held },
    `Draw ${listed(held.map((slot) => weapons[slot].name.toLowerCase()))}`,
  );
}

function waysToDo(table: Table, deed: Deed): Ways {
  const { fighter, disengaged } = activationOf(table.world);
  if (isMove(deed)) return waysToMove(table, deed);
  if (isTask(deed)) return waysToHandle(table, deed);
  if (deed.verb === 'ram' || (deed.verb === 'charge' && isVehicle(table.world, fighter))) return waysToRam(table, deed);
  switch (deed.verb) {
    case 'finish':
    case 'treat':
      return waysToStoop(table, deed);
    case 'invoke':
    case 'prepare':
      return waysToInvoke(table, deed);
    case 'watch':
      return waysToWatch(table, deed);
    case 'draw':
      return waysToDraw(table, deed);
    case 'disengage':
      return disengaged ? [[]] : only(table, { type: 'disengage', fighter }, 'Disengage');
    case 'withdraw':
      return only(table, { type: 'withdraw', fighter }, 'Withdraw from the battle');
    default:
      return isAttack(deed) ? waysToAttack(table, deed) : [[]];
  }
}

function whyOver({ world }: Table, last: Act) {
  const name = nameOf(world, last.order.fighter);
  return last.order.type === 'move' && last.text.startsWith('Run')
    ? `${last.text.replace('Run to ', '')} is a run for ${name}, which ends the activation.`
    : `${name} can do nothing more after that: ${last.text}.`;
}

/** `leniently` lets an optional step go undone. Without it, a move looks for a cell from which the rest is possible. */
function search(table: Table, [step, ...rest]: readonly Step[], leniently: boolean, last?: Act): Plan {
  if (!step) return { acts: [] };
  let refusal: string | undefined;
  for (const deed of step.deeds) {
    const idle = ['stay', 'hold', 'pass'].includes(deed.verb);
    const ways = table.world.activation ? waysToDo(table, deed) : idle ? [[]] : whyOver(table, last as Act);
    if (typeof ways === 'string') refusal ??= ways;
    else {
      for (const acts of ways) {
        const plan = search(acts.reduce(imagine, table), rest, leniently, acts.at(-1) ?? last);
        if ('acts' in plan) return { acts: [...acts, ...plan.acts] };
        // The last way is to stay put, and its reason is the plainest.
        refusal = step.deeds[0] === deed ? plan.refusal : refusal;
      }
    }
  }
  return leniently && step.optional ? search(table, rest, leniently, last) : { refusal: refusal as string };
}

/** The steps that the activation so far has not dealt with. */
function remainder({ world }: Table, steps: readonly Step[]) {
  const { fighter, spent, attacked } = activationOf(world);
  const attack = steps.findIndex(({ deeds }) => deeds.some(isAttack));
  if (attacked) return spent ? [] : steps.slice(attack + 1);
  if (!spent) return steps;
  const reached = steps.findLastIndex(({ deeds }) =>
    deeds.some((deed) => isMove(deed) && deed.cell === world.position[fighter]),
  );
  const before = steps.slice(0, attack < 0 ? undefined : attack);
  return steps.slice(1 + (reached >= 0 ? reached : before.findLastIndex(({ deeds }) => deeds.some(isMove))));
}

/** A bare "hold" keeps its gun ready. */
const spelledOut = (steps: readonly Step[]) =>
  steps.map((step) => (steps.length === 1 && step.deeds[0].verb === 'hold' ? HOLD : step));

/** As much of an order as can be done: it goes as far as it can, and leaves out what it cannot do. */
export const slackened = (steps: readonly Step[]): Step[] =>
  steps.map((step) => {
    const nearer = step.deeds.flatMap(({ verb, target, cell, thing }): Deed | [] => {
      if (isMove({ verb }) && verb !== 'jump') return { verb, target, cell, thing, towards: true };
      const aimed = isTask({ verb }) && (thing || target !== undefined || cell !== undefined);
      return aimed || ['charge', 'finish', 'treat', 'ram'].includes(verb)
        ? { verb: 'advance', target, cell, thing }
        : [];
    });
    return { deeds: [...step.deeds, ...nearer], optional: true };
  });

/** For the active fighter. With no acts left, it ends its activation. One who is Down does what it can. */
export function planOf(table: Table, wished: readonly Step[]): Plan {
  const { fighter } = activationOf(table.world);
  const whole = spelledOut(wished);
  const steps = remainder(table, isStanding(table.world, fighter) ? whole : slackened(whole));
  // Taking cover comes before a shot that is only wanted if possible.
  const eager = steps.some(({ optional }) => optional) && steps[0].deeds[0].verb === 'advance';
  const first = search(table, steps, !eager);
  const plan = eager && 'refusal' in first ? search(table, steps, true) : first;
  if ('refusal' in plan || plan.acts.length || !refusalOf(table, { type: 'end', fighter })) return plan;
  return search(table, [{ deeds: [{ verb: 'charge' }] }], false);
}
