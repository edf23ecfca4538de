// What a fighter does when nobody has posted for it.
import { hasStruck, isPrecious } from '../../ai/ground/errands';
import { isRacing } from '../../ai/riding';
import { isVehicle, teamOf } from '../../battle/queries/fighters';
import { mountOf } from '../../battle/riding/queries';
import { roleOf } from '../../battle/scenario/goals';
import type { FighterId, Table } from '../../battle/world';
import type { StandingOrder } from '../../replay/record';
import type { Deed, Step, Wish } from '../order';
import { onTurnOf } from './act';
import { waysToRam } from './ramming';
import { waysToHandle } from './tasks';

const ifAble = (...deeds: Deed[]): Step => ({ deeds, optional: true });
const SHOOT: Deed = { verb: 'shoot', target: 'best' };

export const HOLD = ifAble(SHOOT, { verb: 'watch' });

export const STANDING: Record<StandingOrder, Wish & { name: string; summary: string }> = {
  hold: {
    name: 'Hold',
    summary: 'Stays put. Takes its best shot, or else stands watch.',
    steps: [HOLD],
    holdsFire: false,
  },
  cover: {
    name: 'Take cover',
    summary: 'Walks to the safest cell, and shoots from there if it can.',
    steps: [ifAble({ verb: 'cover' }), ifAble(SHOOT)],
    holdsFire: false,
  },
  advance: {
    name: 'Advance',
    summary: 'Makes for the objective or the enemy, as far as leaves it a shot.',
    steps: [ifAble({ verb: 'advance' }), ifAble(SHOOT)],
    holdsFire: false,
  },
  ai: {
    name: 'AI’s choice',
    summary: 'The computer plays it.',
    steps: [{ deeds: [{ verb: 'ai' }] }],
    holdsFire: false,
  },
};

export const USUAL_STANDING: StandingOrder = 'hold';

const CHORES = [
  { verb: 'take', thing: 'loot' },
  { verb: 'search', thing: 'cache' },
  { verb: 'free', thing: 'cage' },
  { verb: 'smash', thing: 'goal' },
] as const;

/** What it could do for its scenario this turn, or else the way there. */
function advanceOf(table: Table, id: FighterId): Step[] {
  const { world } = table;
  const team = teamOf(world, id);
  const now = onTurnOf(table, id);
  if (hasStruck(world, team)) return [ifAble({ verb: 'escape', thing: 'exit' })];
  if (isRacing(world, id) || isPrecious(world, id)) return [ifAble({ verb: 'run', thing: 'goal' })];
  const chore = CHORES.find((deed) => typeof waysToHandle(now, deed) !== 'string');
  if (chore) return [ifAble(chore)];
  if (isVehicle(world, id) && typeof waysToRam(now, { verb: 'ram' }) !== 'string') return [ifAble({ verb: 'ram' })];
  const thing = roleOf(world, team)?.goals.length ? 'goal' : undefined;
  return world.hidden.includes(id)
    ? [ifAble({ verb: 'walk', thing })]
    : [ifAble({ verb: 'advance', thing }), ifAble(SHOOT)];
}

/** A rider keeps its seat, and one who is unspotted holds its fire. */
export function standingWish(table: Table, id: FighterId, order: StandingOrder): Wish {
  const { world } = table;
  if (order === 'ai' || world.deploying !== null) return STANDING[order];
  if (mountOf(world, id) !== undefined) return STANDING.hold;
  if (order === 'advance') return { steps: advanceOf(table, id), holdsFire: false };
  if (!world.hidden.includes(id)) return STANDING[order];
  return { steps: [ifAble({ verb: order === 'cover' ? 'cover' : 'pass' })], holdsFire: false };
}
