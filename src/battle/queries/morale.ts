import { DEFENDERS } from '../../content/scenario';
import { draftTest, thresholdOf } from '../../rules/attack/planTest';
import { bottlePoint, isShaken, lastDitchPoint, mustTestBottle } from '../../rules/morale';
import type { Modifier } from '../../rules/roll';
import type { Dread } from '../hooks';
import { masterOf } from '../riding/queries';
import { roleOf } from '../scenario/goals';
import type { FighterId, Table, World } from '../world';
import {
  combatantOf,
  contextOf,
  countLost,
  currentStats,
  hasSetting,
  isHateful,
  isStanding,
  nameOf,
  natureOf,
  standingEnemiesOf,
  traitsOf,
  troopsOf,
} from './fighters';
import { lineBetween } from './sight';

export const standingOf = (world: World, side: number) => troopsOf(world, side).filter((id) => isStanding(world, id));

/** The traits, each once, of everyone who is standing on a fighter's side. */
export function leadersOf(table: Table, id: FighterId) {
  const traits = new Set<ReturnType<typeof traitsOf>[number]>();
  for (const friend of standingOf(table.world, table.world.side[id]))
    for (const trait of traitsOf(table, friend)) traits.add(trait);
  return traits;
}

function leadershipOf(table: Table, id: FighterId) {
  const master = natureOf(table.world, id).pet === 'guards' ? masterOf(table.world, id) : undefined;
  const { ld } = currentStats(table, master ?? id);
  const hateful = traitsOf(table, id).find((hooks) => hooks.hatefulLeadership)?.hatefulLeadership ?? 0;
  const roused =
    hateful > ld &&
    standingEnemiesOf(table.world, id).some(
      (enemy) => isHateful(table.world, id, enemy) && lineBetween(table, id, enemy),
    );
  return roused ? hateful : ld;
}

/** The first of the fighters with the highest Leadership. */
function bravest(table: Table, ids: readonly FighterId[]) {
  const leaderships = ids.map((id) => leadershipOf(table, id));
  return ids[leaderships.indexOf(Math.max(...leaderships))];
}

/** `lender` is whose Leadership is used. `spends` is a trait that passes the test and is then used up. */
export function leadershipTestOf(
  table: Table,
  id: FighterId,
  against: string,
  modifiers: Modifier[] = [],
  lender = id,
) {
  const draft = draftTest(contextOf(table), combatantOf(table.world, id), 'ld', against, modifiers);
  for (const hooks of leadersOf(table, id)) hooks.leadTest?.(draft);
  const label = `${nameOf(table.world, lender)}'s Leadership`;
  return { threshold: thresholdOf(draft, leadershipOf(table, lender), label), spends: draft.waiver?.trait };
}

export function mustTestNerve(world: World, id: FighterId) {
  const side = world.side[id];
  const { broken, casualtiesSeen } = world.nerve[id];
  if (!isStanding(world, id) || natureOf(world, id).seats) return false;
  if (broken || world.sides[side].casualties <= casualtiesSeen) return broken;
  const size = troopsOf(world, side).length;
  return isShaken(size - standingOf(world, side).length, size);
}

export function nerveTestOf(table: Table, id: FighterId) {
  const { world } = table;
  const leaders = standingOf(world, world.side[id]).filter((other) => world.fighter[other].leader);
  return leadershipTestOf(table, id, 'nerve', [], bravest(table, [id, ...leaders]));
}

/** The losses from which a side takes bottle tests, or undefined if it never does. */
export function breakingPointOf({ world, ruleset }: Table, side: number) {
  const { wild, team } = world.sides[side];
  if (wild || roleOf(world, team)?.dogged) return;
  const { length } = troopsOf(world, side);
  const atHome = team === DEFENDERS && hasSetting({ world, ruleset }, 'base');
  return atHome ? lastDitchPoint(length) : bottlePoint(length, world.terms.houseRules);
}

export function isBottleTestDue(table: Table, side: number) {
  const { world } = table;
  const point = breakingPointOf(table, side);
  const lost = countLost(world, troopsOf(world, side));
  return point !== undefined && mustTestBottle(lost, world.sides[side].lostAtRoundStart, point, world.terms.houseRules);
}

/** The sides that must test if the round ends now. The highest `rank` tests first. */
export const bottleTestsDue = (table: Table) =>
  table.world.sides.flatMap(({ retreated }, side) => {
    const { world } = table;
    const members = troopsOf(world, side);
    const lost = countLost(world, members);
    const [fighter = members[0]] = standingOf(world, side);
    const tests = lost === members.length || isBottleTestDue(table, side);
    return tests && !retreated && members.length ? [{ side, fighter, rank: lost / members.length }] : [];
  });

/** Undefined when nobody is standing to take it. */
export function bottleTestOf(table: Table, side: number) {
  const by: FighterId | undefined = bravest(table, standingOf(table.world, side));
  return by === undefined ? undefined : { by, test: leadershipTestOf(table, by, 'bottle').threshold };
}

/** The test that a fighter must take on meeting an enemy in a charge, if that enemy is fearsome. */
export function fearTestOf(table: Table, id: FighterId, enemy: FighterId, enemyCharges: boolean) {
  const dreads = traitsOf(table, enemy, [], 'dread')
    .map((hooks) => hooks.dread?.(enemyCharges))
    .filter((dread): dread is Dread => Boolean(dread));
  const worst = dreads.find(({ breaks }) => breaks) ?? dreads.at(0);
  return worst && { ...worst, ...leadershipTestOf(table, id, 'fear', worst.modifiers) };
}
