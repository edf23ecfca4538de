// What flames, blasts and charges are worth, friends under them included.

import { whyNotAimAt, whyNotUnleash } from '../../battle/commands/templates';
import { sitesUnder } from '../../battle/hazards/breaking';
import {
  type Burst,
  backfireOf,
  chanceOf,
  isOutburst,
  landingsOf,
  lobOf,
  victimsOf,
} from '../../battle/queries/bursts';
import { combatantOf, contextOf, enemiesOf, isStanding, strideOf, teamOf } from '../../battle/queries/fighters';
import { armAt, templatesOf } from '../../battle/queries/guns';
import { staysDown } from '../../battle/queries/recoveries';
import { scareOf } from '../../battle/queries/scares';
import type { FighterId, Table, World } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { type Cell, cellAt, distance, storeyOf, xOf, yOf } from '../../board/terrain';
import { DEFENDERS } from '../../content/scenario';
import { attackOdds } from '../../rules/attack/attackOdds';
import { targetsHalf } from '../../rules/attack/halves';
import { planAmmo } from '../../rules/attack/planAmmo';
import { planCatch } from '../../rules/attack/planVolley';
import { ATTACKER, TARGET } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { keptScore, matchupOf } from '../scoring/keptScores';
import { lossOf, priceOfUsing, suppressedShareOf, worthOf } from '../scoring/worth';
import { WEIGHTS } from '../weights';
import type { Option } from './options';

const SITE_WORTH = 0.6;

/** What one fighter stands to lose under a template. */
export function harmTo(table: Table, source: FighterId, slot: number, victim: FighterId) {
  const { world } = table;
  const { catches } = matchupOf(world, source, victim);
  if (catches[slot] === undefined) {
    const attack = planCatch(contextOf(table), combatantOf(world, source), slot, combatantOf(world, victim));
    catches[slot] = lossOf(world, victim, TARGET, attackOdds(targetsHalf(attack)).endings);
  }
  return catches[slot];
}

/** Most walk away from a charge before it goes off. */
function chanceToLinger(table: Table, id: FighterId) {
  const stuck = isStanding(table.world, id) ? strideOf(table, id).run === 0 : staysDown(table, id);
  return stuck ? 1 : WEIGHTS.lingering;
}

/** For a template that goes off exactly here. */
export function landedGain(table: Table, burst: Burst, scare?: ReturnType<typeof scareOf>) {
  const { world } = table;
  const { fighter, slot } = burst;
  const { fuse } = armAt(world, fighter, slot);
  let gain = SITE_WORTH * sitesUnder(world, burst).length * (teamOf(world, fighter) === DEFENDERS ? -1 : 1);
  const victims = victimsOf(world, burst);
  for (const id of scare?.around(burst.at, victims) ?? []) {
    const loss = (1 - suppressedShareOf(world.fighter[id])) * worthOf(world.fighter[id], world.body[id]);
    gain += teamOf(world, id) === teamOf(world, fighter) ? -loss : loss;
  }
  for (const victim of victims) {
    const friendly = teamOf(world, victim) === teamOf(world, fighter);
    const harm = harmTo(table, fighter, slot, victim) * (fuse ? chanceToLinger(table, victim) : 1);
    gain += friendly ? -WEIGHTS.friendlyFire * harm : harm;
  }
  return gain;
}

/** What a weapon that may turn on its user stands to cost it. */
function riskOf(table: Table, burst: Burst) {
  const { world } = table;
  const { fighter, slot } = burst;
  const cost = (attack: Attack) => lossOf(world, fighter, ATTACKER, attackOdds(attack, 1).endings);
  const firing = keptScore(world, fighter, fighter, ['hazard', slot], () => {
    const attack = planAmmo(contextOf(table), combatantOf(world, fighter), slot);
    return attack.hazard ? cost(attack) : 0;
  });
  const backfire = backfireOf(table, burst);
  return (
    (firing && firing * chanceOf(lobOf(table, burst), 'naturalSix')) +
    (backfire ? backfire.chance * cost(backfire.attack) : 0)
  );
}

export function burstGain(table: Table, burst: Burst) {
  let gain = -priceOfUsing(armAt(table.world, burst.fighter, burst.slot));
  const scare = scareOf(table, burst);
  for (const [at, chance] of landingsOf(table, burst, true))
    gain += chance * landedGain(table, { ...burst, at }, scare);
  if (table.world.terms.rules) gain -= riskOf(table, burst);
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
  const points = new Set(cells);
  for (const a of cells) for (const b of cells) if (a < b && distance(terrain, a, b) <= span) points.add(middle(a, b));
  return [...points];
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
