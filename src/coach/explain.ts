// Why an activation is worth playing, in one sentence. Every figure in it is one that the HUD would show.
import type { Order } from '../battle/commands/handlers';
import { isStanding, nameOf, standingEnemiesOf } from '../battle/queries/fighters';
import type { FighterId, Table } from '../battle/world';
import { walkingCosts } from '../board/paths';
import type { Cell } from '../board/terrain';
import { type Act, imagine } from '../orders/following/act';
import { burstOdds } from '../present/guide/areaOdds';
import { sightingsFrom } from '../present/guide/cellReport';
import { threatsAt } from '../present/guide/threats';
import { listed, percent } from '../present/wording';
import { actOf } from './deeds';

/** A smaller change in a chance is not worth a mention. */
const TELLING = 0.04;
const FAIR_SHOT = 0.1;
const A_FEW_CELLS = 2;
const ENDGAME_ROUNDS = 3;

const FIXED: Partial<Record<Order['type'], string>> = {
  finishOff: 'that needs no roll, and they cannot get up again',
  treat: 'a friend who stands again is worth more than any attack from here',
  disengage: 'this melee is more likely to be lost than won',
  withdraw: 'the battle cannot be won',
  retreat: 'the battle cannot be won',
  watch: 'a shot at whoever comes into view is worth more than any move',
};

/** `here` is the table at the start of the activation, and `there` at the moment of the act. */
function gainOf(here: Table, there: Table, { order, hurt }: Act) {
  const { world } = here;
  if (order.type === 'shootAt') {
    const caught = burstOdds(there, order).casualties.filter(({ friend, aimed }) => aimed && !friend);
    const odds = caught.map(
      ({ fighter, hurt, effect = 'hurt' }) => `${percent(hurt)} to ${effect} ${nameOf(world, fighter)}`,
    );
    return odds.length ? listed(odds) : 'it screens or denies that ground';
  }
  if (hurt === undefined) return FIXED[order.type];
  const start = world.position[order.fighter];
  if (order.type !== 'shoot' || there.world.position[order.fighter] === start) return `${percent(hurt)} to hurt`;
  const before = sightingsFrom(here, order.fighter, start, false).find(({ enemy }) => enemy === order.target)?.hurt;
  if (before === undefined) return `${percent(hurt)} to hurt, with no shot at them before the move`;
  return `${percent(hurt)} to hurt${hurt - before >= TELLING ? `, up from ${percent(before)}` : ''}`;
}

/** What a move with no attack sets up. */
function purposeOf(table: Table, id: FighterId, end: Cell) {
  const { world } = table;
  if (world.prize.includes(end) && world.terms.roundLimit - world.round < ENDGAME_ROUNDS)
    return 'the prize ground will decide the battle';
  if (!isStanding(world, id)) return;
  const [seen] = sightingsFrom(table, id, end, false).sort((a, b) => (b.hurt ?? 0) - (a.hurt ?? 0));
  const moves = end !== world.position[id];
  if (moves && seen?.hurt && seen.hurt >= FAIR_SHOT)
    return `that lines up a shot at ${nameOf(world, seen.enemy)} (${percent(seen.hurt)})`;
  const gapTo = (enemy: FighterId, cell: Cell) => walkingCosts(world.terrain, world.position[enemy])[cell];
  const [nearest] = standingEnemiesOf(world, id).sort((a, b) => gapTo(a, end) - gapTo(b, end));
  if (nearest !== undefined && gapTo(nearest, end) + A_FEW_CELLS < gapTo(nearest, world.position[id]))
    return `that closes on ${nameOf(world, nearest)}`;
}

function safetyOf(table: Table, id: FighterId, end: Cell, alone: boolean) {
  const [before, after] = [table.world.position[id], end].map((cell) => threatsAt(table, id, cell).takeDown);
  if (before - after >= TELLING)
    return `the risk of being taken down falls from ${percent(before)} to ${percent(after)}`;
  if (alone) return after ? `the risk of being taken down there is ${percent(after)}` : 'no enemy can strike there';
}

/** `orders` are those of one activation, from this table on. */
export function explain(table: Table, orders: readonly Order[]) {
  const [{ fighter }] = orders;
  const deeds = orders.filter(({ type }, place) => type !== 'end' || !place);
  const [acts, gains]: [Act[], string[]] = [[], []];
  let there = table;
  for (const order of deeds) {
    if (!there.world.activation) break;
    const act = actOf(there, order);
    const gain = gainOf(table, there, act);
    if (gain) gains.push(gain);
    acts.push(act);
    there = imagine(there, act);
  }
  const end = there.world.position[fighter];
  const moves = end !== table.world.position[fighter];
  const reasons = [
    ...(gains.length ? gains : [purposeOf(table, fighter, end)]),
    moves ? safetyOf(table, fighter, end, !gains.length) : !gains.length && 'no move or attack gains anything',
  ].filter(Boolean);
  const plan = acts.map(({ text }, place) => (place ? text[0].toLowerCase() + text.slice(1) : text)).join(', then ');
  return { acts, plan, sentence: `${plan}: ${reasons.join('; ')}.` };
}
