// How fighters and sides are doing, in words and figures.

import {
  combatantOf,
  countLost,
  currentStats,
  isEngaged,
  isOnBoard,
  isVehicle,
  nameOf,
  natureOf,
  troopsOf,
} from '../battle/queries/fighters';
import { stallOf } from '../battle/queries/guns';
import { bottleTestOf, breakingPointOf, isBottleTestDue } from '../battle/queries/morale';
import { staysDown } from '../battle/queries/recoveries';
import { crewOf, mountOf, ridersOf } from '../battle/riding/queries';
import { lootOf } from '../battle/scenario/goals';
import type { FighterId, Table, World } from '../battle/world';
import { armsOf } from '../content/arms';
import type { Stats } from '../content/gang';
import { groupedBy } from '../content/groupedBy';
import { counted, listed } from '../content/words';
import { fireModesOf } from '../rules/attack/fireModes';
import { type Body, modified } from '../rules/body';
import { chanceToMeet } from '../rules/tests';
import { rallyChance, recoveriesOf } from './chances';
import { qualityOf, traitOf } from './qualities';
import { weaponName } from './weaponName';
import { percent, recoveryText, STATE_NAMES } from './wording';

export interface Condition {
  id:
    | 'down'
    | 'gone'
    | 'broken'
    | 'watch'
    | 'engaged'
    | 'extra'
    | 'fleshWound'
    | 'mark'
    | 'hidden'
    | 'cage'
    | 'loot'
    | 'rider'
    | 'crew';
  /** Which mark it is. */
  mark?: string;
  name: string;
  summary: string;
}

function partingOf(world: World, id: FighterId) {
  const { state } = world.body[id];
  if (world.escaped.includes(id)) return 'Got away';
  if (state === 'out' && isVehicle(world, id)) return 'Wrecked';
  if (state === 'out' || state === 'fled') return STATE_NAMES[state];
  return world.removed.includes(id) ? 'Removed' : 'Retreated';
}

/** Who has a fighter aboard or on its back, and whom it has. */
function seatingOf(world: World, id: FighterId): Condition[] {
  const [carrier, mount] = [world.carrier[id], mountOf(world, id)];
  const names = listed(ridersOf(world, id).map((rider) => nameOf(world, rider)));
  if (mount !== undefined) {
    const drives = isVehicle(world, mount) && crewOf(world, mount)[0] === id;
    return [
      {
        id: 'rider',
        name: `${drives ? 'Driving' : 'Riding'} ${nameOf(world, mount)}`,
        summary: 'Gets down by moving.',
      },
    ];
  }
  if (carrier !== null)
    return [{ id: 'rider', name: `On ${nameOf(world, carrier)}’s back`, summary: 'Cannot be singled out.' }];
  const { seats } = natureOf(world, id);
  if (!seats) return names ? [{ id: 'crew', name: 'Carrying', summary: `${names}.` }] : [];
  const riderless = isVehicle(world, id) ? 'It has no turn until it has a driver.' : 'It stays put, or bolts.';
  return [
    { id: 'crew', name: `${ridersOf(world, id).length} of ${seats} aboard`, summary: names ? `${names}.` : riderless },
  ];
}

const STALLS = {
  jammed: ['Jammed', 'cannot fire until it is cleared'],
  recharging: ['Recharging', 'is still too hot to fire'],
};

/** They are shown as marks are. */
function stallsOf(world: World, id: FighterId): Condition[] {
  const kinds = new Map(world.arms[id].stalls?.map(({ slot, stall }) => [stall, slot]));
  return [...kinds].map(([stall, slot]) => ({
    id: 'mark',
    mark: `gun-${stall}`,
    name: STALLS[stall][0],
    summary: `The ${weaponName(world, id, slot)} ${STALLS[stall][1]}.`,
  }));
}

/** No rule runs. */
export function conditionsIn(world: World, id: FighterId): Condition[] {
  const { state, fleshWounds, marks } = world.body[id];
  if (world.unseen.includes(id))
    return [{ id: 'gone', name: 'Out of sight', summary: 'Nobody on this side can see them.' }];
  if (!isOnBoard(world, id)) {
    return [
      {
        id: 'gone',
        name: partingOf(world, id),
        summary: 'Takes no further part in the battle.',
      },
    ];
  }
  const conditions: Condition[] = [];
  const add = (...[id, name, summary]: [Condition['id'], string, string]) => conditions.push({ id, name, summary });
  if (state === 'down') add('down', 'Down', 'Can only crawl.');
  else if (state === 'standing' && world.nerve[id].broken)
    add('broken', 'Broken', 'Hides, for +1 to saves against shots.');
  if (world.watch[id]) add('watch', 'Watching', 'Will fire, at −1, on the first enemy who moves in sight.');
  if (isEngaged(world, id)) {
    const firesOut = world.terms.rules?.some((rule) => traitOf(rule).opensMelees);
    const rule = firesOut
      ? 'Must fight or disengage, or else fire a pistol, or a gun outwards.'
      : 'Must fight or disengage, and can neither shoot nor be shot.';
    add('engaged', 'In melee', rule);
  }
  if (world.caged === id) add('cage', 'Caged', 'Can neither act nor be hurt until the cage is opened.');
  if (lootOf(world, id) >= 0) add('loot', 'Has loot', 'It is safe once on the way out.');
  if (world.hidden.includes(id)) add('hidden', 'Unspotted', 'The enemy cannot see or attack them.');
  if (combatantOf(world, id).expendable && !natureOf(world, id).frail && world.fighter[id].plating === undefined)
    add('extra', 'Extra', 'Goes Out of Action at the last wound, with no injury roll.');
  if (fleshWounds)
    add('fleshWound', counted(fleshWounds, 'flesh wound'), `−${fleshWounds} WS and BS for the rest of the battle.`);
  return [
    ...conditions,
    ...Array.from(
      groupedBy(marks, (mark) => mark),
      ([mark, { length }]): Condition => {
        const quality = qualityOf(mark);
        return { id: 'mark', mark, ...quality, name: length > 1 ? `${quality.name} ×${length}` : quality.name };
      },
    ),
    ...stallsOf(world, id),
    ...seatingOf(world, id),
  ];
}

/** With the odds of getting over them. */
export const conditionsOf = (table: Table, id: FighterId) =>
  conditionsIn(table.world, id).flatMap((condition): Condition | [] => {
    const adding = (odds: string) => ({ ...condition, summary: `${condition.summary} ${odds}` });
    if (condition.id === 'broken') return adding(`Each activation: ${percent(rallyChance(table, id))} to rally.`);
    if (condition.id !== 'down') return condition;
    return staysDown(table, id) ? [] : adding(`At the end of the round: ${recoveryText(recoveriesOf(table, id))}.`);
  });

const LOSS_WORDS = { dropped: 'Dropped', broken: 'Destroyed', exploded: 'Exploded', thrown: 'Thrown' };

/** Why a weapon is of no more use, if so. */
export function weaponFault(world: World, id: FighterId, slot: number) {
  const { jammed, lost } = world.arms[id];
  const loss = lost.find((each) => each.slot === slot);
  if (loss) return LOSS_WORDS[loss.how];
  const stall = stallOf(world, id, slot);
  const jams = world.arms[id].stalls?.filter((each) => each.slot === slot && each.stall === 'jammed').length;
  if (stall) return jams ? `Jammed${jams > 1 ? ` ×${jams}` : ''}` : 'Recharging';
  const { kind } = world.fighter[id].weapons[slot];
  const usable = armsOf(world.fighter[id]).some(
    (arm) => arm.host === slot && fireModesOf(arm).length && !jammed.includes(arm.supply),
  );
  if (kind === 'explosive') return jammed.includes(slot) ? 'Used' : undefined;
  return kind === 'melee' || usable ? undefined : 'Out of ammo';
}

/** With flesh wounds and lost wounds taken off. */
export function woundedStats(stats: Stats, { fleshWounds, wounds }: Body) {
  return { ...stats, ws: modified(stats.ws, -fleshWounds), bs: modified(stats.bs, -fleshWounds), w: wounds };
}

/** Why a characteristic counts for nothing, if so. A mount borrows some from its crew. */
export function whyNoStat(world: World, id: FighterId, stat: keyof Stats) {
  if (isVehicle(world, id) && (stat === 'ws' || stat === 'a')) return 'A vehicle never fights hand to hand.';
  if (isVehicle(world, id) && stat === 'ld') return 'A vehicle takes no tests.';
  if (stat === 'bs' && natureOf(world, id).seats && !world.fighter[id].stats.bs)
    return 'A mount shoots with the skill of its gunner, and has none.';
}

export const shownStats = (table: Table, id: FighterId) => woundedStats(currentStats(table, id), table.world.body[id]);

export function moraleOf(table: Table, side: number) {
  const { world } = table;
  const { retreated } = world.sides[side];
  const members = troopsOf(world, side);
  const taker = bottleTestOf(table, side);
  const lost = countLost(world, members);
  const testsAt = breakingPointOf(table, side) ?? 0;
  const due = !retreated && !world.result && isBottleTestDue(table, side);
  return {
    size: members.length,
    lost,
    /** 0 for a side that never tests. */
    testsAt,
    /** The side tests at the end of this round, even if it loses nobody else. */
    due,
    /** The further losses that would make a test due. */
    untilTest: due ? 0 : Math.max(1, testsAt - lost),
    taker,
    holds: taker ? chanceToMeet(taker.test, 2) : 0,
  };
}
