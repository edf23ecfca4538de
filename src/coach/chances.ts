// A team's chance of winning from a position, by a logistic model of battles that `normal` fought out.
import SLOPES from '../../assets/chances.json';
import { brawlGain } from '../ai/appraisal';
import { brinkOf } from '../ai/foresight';
import { gainByLine } from '../ai/sizeUp';
import { worthOf } from '../ai/worth';
import { fightersWhere, isOnBoard, isStanding, teamOf } from '../battle/queries/fighters';
import { gunsOf } from '../battle/queries/guns';
import type { FighterId, Table } from '../battle/world';
import { LINES_OF_FIRE } from '../board/lineOfFire';
import { sum } from '../rules/dice';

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
    shooting: harmBy((id, target) => gainByLine(table, id, target, gunsOf(world, id), { moved: false })(USUAL_LINE)),
    brawling: harmBy((id, target) => brawlGain(table, id, target)),
    brink: Math.max(0, ...[...new Set(own.map((id) => world.side[id]))].map((side) => brinkOf(world, side))),
  };
}

/** How far a team leads everyone else, on each count. */
export function leadsOf(table: Table, team: number) {
  const { world } = table;
  const [own, foes] = [true, false].map((ours) =>
    fightersWhere(world, (id) => isOnBoard(world, id) && (teamOf(world, id) === team) === ours),
  );
  const [a, b] = [forceOf(table, own, foes), forceOf(table, foes, own)];
  const lead = (ours: number, theirs: number) => (ours + theirs ? (ours - theirs) / (ours + theirs) : 0);
  const harm = a.shooting + a.brawling + b.shooting + b.brawling || 1;
  return {
    worth: lead(a.worth, b.worth),
    standing: lead(a.standing, b.standing),
    shooting: (a.shooting - b.shooting) / harm,
    brawling: (a.brawling - b.brawling) / harm,
    brink: a.brink - b.brink,
  };
}

export type Leads = ReturnType<typeof leadsOf>;

export function chanceFrom(leads: Leads, slopes: Leads = SLOPES) {
  const odds = sum((Object.keys(leads) as (keyof Leads)[]).map((count) => slopes[count] * leads[count]));
  return 1 / (1 + Math.exp(-odds));
}

export function chanceToWin(table: Table, team: number) {
  const { result } = table.world;
  if (result) return result.winner === null ? 0.5 : Number(result.winner === team);
  return chanceFrom(leadsOf(table, team));
}
