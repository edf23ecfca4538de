// What an activation with no attack is for.

import { nearestOf } from '../ai/hard/lookAhead';
import { bestAmong, vantagesOf } from '../ai/hard/vantages';
import { brawlGain } from '../ai/scoring/appraisal';
import { LineGains, WALKING } from '../ai/scoring/LineGains';
import { isStanding, isVehicle, nameOf, standingEnemiesOf, strideOf } from '../battle/queries/fighters';
import { gunsOf, isStationary } from '../battle/queries/guns';
import { standingOf } from '../battle/queries/morale';
import { checkpointsOn } from '../battle/scenario/props';
import { type FighterId, type Table, WALK } from '../battle/world';
import { cellsInContact } from '../board/contact';
import { lineFrom, lineTo } from '../board/lineOfFire';
import { stepsOf, walkingCosts } from '../board/paths';
import { type Cell, storeyOf } from '../board/terrain';
import { movesOpen } from '../orders/following/moves';
import { sightingsFrom } from '../present/guide/cellReport';
import { threatMap, threatsAt } from '../present/guide/threats';
import { beaconsFor } from '../present/progress';
import { COVER_WORDS, percent } from '../present/wording';

const FAIR_SHOT = 0.1;
const ENDGAME_ROUNDS = 3;

/** `start` and `end` are one cell for a fighter who stays put. */
interface Step {
  table: Table;
  id: FighterId;
  start: Cell;
  end: Cell;
  /** Nearest first. */
  enemies: FighterId[];
  /** "that" for a move, and "this spot" for none. */
  it: string;
}

const gapTo = ({ world }: Table, from: Cell, goals: readonly Cell[]) => {
  const costs = walkingCosts(world.terrain, from);
  return Math.min(...goals.map((goal) => costs[goal]));
};

/** How many cells nearer the step brings the nearest of some goals. */
const headway = ({ table, start, end }: Step, goals: readonly Cell[]) =>
  gapTo(table, start, goals) - gapTo(table, end, goals);

/** The standing enemies who are worth a thought, nearest to a cell first. */
export function enemiesNear(table: Table, id: FighterId, cell: Cell) {
  const { world } = table;
  const gap = (enemy: FighterId) => gapTo(table, cell, [world.position[enemy]]);
  return nearestOf(world, id, standingEnemiesOf(world, id)).sort((a, b) => gap(a) - gap(b));
}

/** A scenario has none. */
const prizeOf = ({ world }: Table) => (world.scenario ? [] : world.prize);

function objective(step: Step) {
  const { table, id, start, end, it } = step;
  const { world } = table;
  const route = isVehicle(world, id) && movesOpen(table, 'most').find(({ cell }) => cell === end);
  if (route && checkpointsOn(world, id, stepsOf(route)).length) return 'that passes a checkpoint';
  const beacons = beaconsFor(world, id).sort((a, b) => gapTo(table, end, a.cells) - gapTo(table, end, b.cells));
  const reached = beacons.find(({ cells }) => cells.includes(end));
  if (reached) return `${it} ${start === end ? 'holds' : 'reaches'} ${reached.name}`;
  const neared = beacons.find(({ cells }) => headway(step, cells) >= 1);
  return neared && `that nears ${neared.name}`;
}

const nearingPrize = (step: Step) => headway(step, prizeOf(step.table)) > 0 && 'that nears the prize ground';

function endgame(step: Step) {
  const { terms, round } = step.table.world;
  if (terms.roundLimit - round >= ENDGAME_ROUNDS) return;
  const deed = prizeOf(step.table).includes(step.end) ? 'that holds the prize ground' : nearingPrize(step);
  return deed && `${deed}, which decides the battle when round ${terms.roundLimit} ends`;
}

function shot({ table, id, end, it }: Step, least = FAIR_SHOT) {
  const [seen] = sightingsFrom(table, id, end, false).sort((a, b) => (b.hurt ?? 0) - (a.hurt ?? 0));
  if (seen?.hurt && seen.hurt >= least)
    return `${it} lines up a shot at ${nameOf(table.world, seen.enemy)} next turn (${percent(seen.hurt)} to hurt)`;
}

function charge({ table, id, end, enemies, it }: Step) {
  const { world } = table;
  if (isVehicle(world, id)) return;
  const { run } = strideOf(table, id);
  const prey = enemies.find(
    (enemy) =>
      gapTo(table, end, cellsInContact(world.terrain, world.position[enemy])) <= run && brawlGain(table, id, enemy) > 0,
  );
  return prey !== undefined && `${it} is within a charge of ${nameOf(world, prey)} next turn`;
}

function walkAndShoot({ table, id, end, enemies }: Step) {
  const { world } = table;
  const guns = gunsOf(world, id).filter(({ slot }) => !isStationary(table, id, slot));
  if (!guns.length) return;
  const vantages = vantagesOf(table, id);
  const mark = enemies.find((enemy) =>
    bestAmong(vantages(end, world.position[enemy]), new LineGains(table, id, enemy, guns, WALKING)),
  );
  return mark !== undefined && `a walk next turn can bring ${nameOf(world, mark)} into the sights`;
}

function cover({ table, id, start, end, it }: Step) {
  const { terrain, position } = table.world;
  const { enemy, cover: kind } = threatsAt(table, id, end).threats[0] ?? {};
  if (kind && (start === end || kind > (lineTo(terrain, position[enemy], start)?.cover ?? kind)))
    return `${it} has ${COVER_WORDS[kind].toLowerCase()} from ${nameOf(table.world, enemy)}`;
}

function closing(step: Step) {
  const { table, enemies } = step;
  const quarry = enemies.slice(0, 1).find((enemy) => headway(step, [table.world.position[enemy]]) > 0);
  return quarry !== undefined && `that closes on ${nameOf(table.world, quarry)}`;
}

function joining({ table, id, start, end }: Step) {
  const { world } = table;
  const isBy = (cell: Cell, other: FighterId) => gapTo(table, cell, [world.position[other]]) <= WALK;
  const friend = standingOf(world, world.side[id]).find(
    (other) => other !== id && isBy(end, other) && !isBy(start, other),
  );
  return friend !== undefined && `that joins ${nameOf(world, friend)}`;
}

function overlooking({ table, end, it }: Step) {
  return (
    prizeOf(table).some((cell) => lineFrom(table.world.terrain, cell, end)) && `${it} has the prize ground in sight`
  );
}

const climbing = ({ table: { world }, start, end }: Step) =>
  storeyOf(world.terrain, end) > storeyOf(world.terrain, start) && 'that takes higher ground';

function withdrawing(step: Step) {
  const { table, enemies } = step;
  const pursuer = enemies.find((enemy) => headway(step, [table.world.position[enemy]]) < 0);
  return pursuer !== undefined && `that keeps ${nameOf(table.world, pursuer)} further off`;
}

function safest({ table, id, end, it }: Step) {
  const riskAt = (cell: Cell) => threatMap(table, id, [cell]).get(cell) as number;
  const least = riskAt(end);
  return (
    least > 0 &&
    movesOpen(table, 'most').every(({ cell }) => riskAt(cell) >= least) &&
    `${it} is the least dangerous place in reach`
  );
}

const longShot = (step: Step) => shot(step, 0);

/** The most telling first. */
const PURPOSES = [
  objective,
  endgame,
  shot,
  charge,
  walkAndShoot,
  cover,
  closing,
  nearingPrize,
  joining,
  climbing,
  longShot,
  overlooking,
  safest,
  withdrawing,
];
const PURPOSES_WHEN_DOWN = [objective, cover, joining, safest, withdrawing, nearingPrize, closing];

export function purposeOf(table: Table, id: FighterId, end: Cell) {
  const start = table.world.position[id];
  const step = {
    table,
    id,
    start,
    end,
    enemies: enemiesNear(table, id, end),
    it: start === end ? 'this spot' : 'that',
  };
  for (const purpose of isStanding(table.world, id) ? PURPOSES : PURPOSES_WHEN_DOWN) {
    const words = purpose(step);
    if (words) return words;
  }
}
