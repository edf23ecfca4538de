// What flames, blasts and charges are worth, friends under them included.

import { whyNotAimAt, whyNotUnleash } from '../battle/commands/templates';
import { sitesUnder } from '../battle/hazards/breaking';
import { type Burst, isOutburst, landingsOf, victimsOf } from '../battle/queries/bursts';
import { combatantOf, contextOf, enemiesOf, isStanding, strideOf, teamOf } from '../battle/queries/fighters';
import { armAt, templatesOf } from '../battle/queries/guns';
import { staysDown } from '../battle/queries/recoveries';
import type { FighterId, Table, World } from '../battle/world';
import { cellsInContact } from '../board/contact';
import { type Cell, cellAt, distance, storeyOf, xOf, yOf } from '../board/terrain';
import { DEFENDERS } from '../content/scenario';
import { attackOdds } from '../rules/attack/attackOdds';
import { targetsHalf } from '../rules/attack/halves';
import { planCatch } from '../rules/attack/planVolley';
import { TARGET } from '../rules/sequence/sequence';
import { keptScore } from './keptScores';
import type { Option } from './options';
import { WEIGHTS } from './weights';
import { lossOf, priceOfUsing } from './worth';

const SITE_WORTH = 0.6;

/** What one fighter stands to lose under a template. */
export const harmTo = (table: Table, source: FighterId, slot: number, victim: FighterId) =>
  keptScore(table.world, source, victim, ['catch', slot], () => {
    const { world } = table;
    const attack = planCatch(contextOf(table), combatantOf(world, source), slot, combatantOf(world, victim));
    return lossOf(world, victim, TARGET, attackOdds(targetsHalf(attack)).endings);
  });

/** Most walk away from a charge before it goes off. */
function chanceToLinger(table: Table, id: FighterId) {
  const stuck = isStanding(table.world, id) ? strideOf(table, id).run === 0 : staysDown(table, id);
  return stuck ? 1 : WEIGHTS.lingering;
}

/** For a template that goes off exactly here. */
export function landedGain(table: Table, burst: Burst) {
  const { world } = table;
  const { fighter, slot } = burst;
  const { fuse } = armAt(world, fighter, slot);
  let gain = SITE_WORTH * sitesUnder(world, burst).length * (teamOf(world, fighter) === DEFENDERS ? -1 : 1);
  for (const victim of victimsOf(world, burst)) {
    const friendly = teamOf(world, victim) === teamOf(world, fighter);
    const harm = harmTo(table, fighter, slot, victim) * (fuse ? chanceToLinger(table, victim) : 1);
    gain += friendly ? -WEIGHTS.friendlyFire * harm : harm;
  }
  return gain;
}

export function burstGain(table: Table, burst: Burst) {
  let gain = -priceOfUsing(armAt(table.world, burst.fighter, burst.slot));
  for (const [at, chance] of landingsOf(table, burst)) gain += chance * landedGain(table, { ...burst, at });
  return gain;
}

/** Each enemy's cell, and the cell between each two who are close. */
export function aimPointsOf(world: World, id: FighterId, slot: number): Cell[] {
  const { terrain, position } = world;
  const { fuse, template } = armAt(world, id, slot);
  if (fuse) return [...cellsInContact(terrain, position[id])];
  if (isOutburst(world, { fighter: id, slot })) return [position[id]];
  const sites = world.props.flatMap(({ kind, cell, doneBy }) => (kind === 'site' && doneBy === null ? cell : []));
  const cells = [...enemiesOf(world, id).map((enemy) => position[enemy]), ...sites];
  const middle = (a: Cell, b: Cell) =>
    cellAt(
      terrain,
      (xOf(terrain, a) + xOf(terrain, b)) >> 1,
      (yOf(terrain, a) + yOf(terrain, b)) >> 1,
      storeyOf(terrain, a),
    );
  const span = 2 * Number(template?.size);
  const between = cells.flatMap((a) =>
    cells.flatMap((b) => (a < b && distance(terrain, a, b) <= span ? middle(a, b) : [])),
  );
  return [...new Set([...cells, ...between])];
}

export const usableTemplates = (table: Table, id: FighterId) =>
  templatesOf(table.world, id).filter((slot) => !whyNotUnleash(table, id, slot));

export function burstOptions(table: Table, fighter: FighterId, slots = usableTemplates(table, fighter)): Option[] {
  return slots
    .flatMap((slot) => aimPointsOf(table.world, fighter, slot).map((at) => ({ fighter, slot, at })))
    .filter((burst) => landedGain(table, burst) > 0 && !whyNotAimAt(table, burst))
    .map((burst): Option => ({ order: { type: 'shootAt', ...burst }, score: burstGain(table, burst) }))
    .filter(({ score }) => score > 0);
}
