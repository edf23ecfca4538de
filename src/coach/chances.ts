// A team's chance of winning from a position, by the exact odds of the bottle tests that are due,
// and beyond them by a logistic model of battles that `normal` fought out.

import SLOPES from '../../assets/chances.json';
import { brinkOf } from '../ai/hard/foresight';
import { brawlGain } from '../ai/scoring/appraisal';
import { AIMING, LineGains } from '../ai/scoring/LineGains';
import { worthOf } from '../ai/scoring/worth';
import type { Ruleset } from '../battle/hooks';
import { fightersWhere, isEngaged, isOnBoard, isStanding, strideOf, teamOf } from '../battle/queries/fighters';
import { gunsOf } from '../battle/queries/guns';
import { standingOfTeam, teamsInPlay } from '../battle/queries/standings';
import type { FighterId, Table, World } from '../battle/world';
import { LINES_OF_FIRE } from '../board/lineOfFire';
import { walkingCosts } from '../board/paths';
import { sum } from '../rules/dice';
import { afterDueTests } from './dueTests';

/** Long range and light cover. */
const USUAL_LINE = LINES_OF_FIRE[3];
const MOST_TARGETS = 6;

/** `harm` is the share of an enemy that the force would take off in a round. */
function forceOf(table: Table, own: FighterId[], foes: FighterId[]) {
  const { world } = table;
  const worth = (id: FighterId) => worthOf(world.fighter[id], world.body[id]);
  const targets = foes.filter((id) => isStanding(world, id)).slice(0, MOST_TARGETS);
  const harmBy = (gain: (id: FighterId, target: FighterId) => number) =>
    sum(
      own
        .filter((id) => isStanding(world, id))
        .flatMap((id) => targets.map((target) => Math.max(0, gain(id, target)) / worth(target))),
    ) / Math.max(1, targets.length);
  return {
    worth: sum(own.map(worth)),
    standing: own.filter((id) => isStanding(world, id)).length,
    shooting: harmBy((id, target) => new LineGains(table, id, target, gunsOf(world, id), AIMING).along(USUAL_LINE)),
    brawling: harmBy((id, target) => brawlGain(table, id, target)),
    brink: Math.max(0, ...[...new Set(own.map((id) => world.side[id]))].map((side) => brinkOf(table, side))),
  };
}

/** 1 if the team would win at the round limit, once all who have yet to act had run for the prize ground; -1 if it would lose. */
function verdictFor(table: Table, team: number) {
  const { world } = table;
  const { terrain, position, prize } = world;
  const comers = world.order.slice(world.turn).filter((id) => {
    if (!isStanding(world, id) || isEngaged(world, id) || prize.includes(position[id])) return false;
    const [costs, { run }] = [walkingCosts(terrain, position[id]), strideOf(table, id)];
    return prize.some((cell) => costs[cell] <= run);
  });
  const claimOf = (each: number) => {
    const { onPrize, shareLost } = standingOfTeam(world, each);
    // Losses only break a tie, since their share is less than one fighter on the prize ground.
    return onPrize + comers.filter((id) => teamOf(world, id) === each).length - shareLost;
  };
  const rivals = teamsInPlay(world).filter((each) => each !== team);
  return Math.sign(claimOf(team) - Math.max(...rivals.map(claimOf)));
}

/** How far a team leads everyone else, on each count. As the last round runs out, strength gives way to the verdict. */
function leadsOf(table: Table, team: number) {
  const { world } = table;
  const [own, foes] = [true, false].map((ours) =>
    fightersWhere(world, (id) => isOnBoard(world, id) && (teamOf(world, id) === team) === ours),
  );
  const [a, b] = [forceOf(table, own, foes), forceOf(table, foes, own)];
  const lead = (ours: number, theirs: number) => (ours + theirs ? (ours - theirs) / (ours + theirs) : 0);
  const harm = a.shooting + a.brawling + b.shooting + b.brawling || 1;
  const last = world.round >= world.terms.roundLimit;
  const left = last ? 1 - world.turn / world.order.length : 1;
  return {
    worth: left * lead(a.worth, b.worth),
    standing: left * lead(a.standing, b.standing),
    shooting: (left * (a.shooting - b.shooting)) / harm,
    brawling: (left * (a.brawling - b.brawling)) / harm,
    brink: left * (a.brink - b.brink),
    verdict: last ? (2 - left) * verdictFor(table, team) : 0,
  };
}

type Leads = ReturnType<typeof leadsOf>;

/** The chance that the tests which are due win the battle outright, and each way in which it goes on. */
export function outlookOf(table: Table, team: number) {
  const outlook = { won: 0, open: [] as { chance: number; leads: Leads }[] };
  for (const { table: there, chance } of afterDueTests(table)) {
    const teams = teamsInPlay(there.world);
    if (!teams.includes(team)) continue;
    if (teams.length === 1) outlook.won += chance;
    else outlook.open.push({ chance, leads: leadsOf(there, team) });
  }
  return outlook;
}

export function chanceFrom({ won, open }: ReturnType<typeof outlookOf>, slopes: Leads = SLOPES) {
  const odds = (leads: Leads) =>
    sum((Object.keys(leads) as (keyof Leads)[]).map((count) => slopes[count] * leads[count]));
  return won + sum(open.map(({ chance, leads }) => chance / (1 + Math.exp(-odds(leads)))));
}

/** The model was fitted to plain skirmishes, and knows nothing of goals, stealth, mounts or wild creatures. */
export const isModelled = ({ scenario, sides, fighter, terms }: World, ruleset: Ruleset) =>
  !scenario &&
  !sides.some(({ wild }) => wild) &&
  !fighter.some(({ nature }) => nature?.seats) &&
  !terms.conditions.some((id) => ['base', 'stealth'].includes(ruleset.traits[id].setting ?? ''));

export function chanceToWin(table: Table, team: number) {
  const { result } = table.world;
  if (result) return result.winner === null ? 0.5 : Number(result.winner === team);
  return chanceFrom(outlookOf(table, team));
}
