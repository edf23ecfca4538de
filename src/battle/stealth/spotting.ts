// Who might notice an unspotted fighter, and how likely that is.

import { SHORT_RANGE } from '../../board/cover';
import type { Route } from '../../board/paths';
import { type Cell, distance } from '../../board/terrain';
import { DEFENDERS } from '../../content/scenario';
import { certain, type Modifier, plainThreshold, type Threshold, totalOf } from '../../rules/roll';
import { chanceToMeet } from '../../rules/tests';
import { fightersWhere, hasFeat, isStanding, isTrooper, teamOf, testFor, traitsOf } from '../queries/fighters';
import { sightOf } from '../queries/sight';
import { openSteps } from '../queries/watches';
import { STATES } from '../states';
import type { FighterId, Table, World } from '../world';

const SCANNER_REACH = 6;
/** Nobody is made out from further off. */
export const SPOTTING_REACH = 12;
export const SCREAMERS_QUIET: Threshold = { ...plainThreshold('Screamers', 3), under: true };

export interface Spotting {
  sentry: FighterId;
  threshold: Threshold;
  chance: number;
}

export const sentriesAgainst = (world: World, id: FighterId) =>
  fightersWhere(
    world,
    (other) =>
      teamOf(world, other) !== teamOf(world, id) &&
      isStanding(world, other) &&
      isTrooper(world, other) &&
      !world.body[other].marks.includes(STATES.offGuard),
  );

function testOf(table: Table, sentry: FighterId, id: FighterId, cell: Cell, running: boolean): Threshold | undefined {
  const { world, ruleset } = table;
  const gap = distance(world.terrain, world.position[sentry], cell);
  if (gap <= SCANNER_REACH && hasFeat(table, sentry, 'scan')) return certain('Bio-scanner');
  const scanner = world.terms.rules && traitsOf(table, sentry).find(({ scans }) => scans?.(gap, world.fighter[id]));
  if (scanner) return certain(scanner.name);
  const line = gap <= SPOTTING_REACH && sightOf(table, sentry)(world.position[sentry], cell);
  if (!line) return;
  const modifiers: Modifier[] = [
    ...world.terms.conditions.flatMap((condition) => ruleset.traits[condition].dims ?? []),
    { label: 'Long range', value: gap > SHORT_RANGE ? -1 : 0 },
    { label: 'In cover', value: -line.cover },
    { label: 'Running', value: running ? 1 : 0 },
  ].filter(({ value }) => value);
  for (const hooks of traitsOf(table, id)) hooks.lurk?.(modifiers, world.fighter[id], { cover: line.cover, running });
  const test = testFor(table, sentry, 'i', 'spotting', modifiers);
  if (test.basis.value + totalOf(test.modifiers) < 1) return;
  return hasFeat(table, id, 'infiltrate') ? { ...plainThreshold('Infiltration', 1), under: true } : test;
}

const likeliest = <Each extends Spotting>(all: Each[]) =>
  all.reduce<Each | undefined>((best, each) => (best && best.chance >= each.chance ? best : each), undefined);

/** The one test that a fighter in a cell faces: that of the best placed sentry. */
export const spottingAt = (
  table: Table,
  id: FighterId,
  cell: Cell,
  running = false,
  sentries = sentriesAgainst(table.world, id),
) =>
  likeliest(
    sentries.flatMap((sentry): Spotting | [] => {
      const threshold = testOf(table, sentry, id, cell, running);
      return threshold ? { sentry, threshold, chance: chanceToMeet(threshold, 1) } : [];
    }),
  );

/** The one test for a whole move, made where the mover is most exposed. */
export function spottingOn(table: Table, id: FighterId, route: Route, running: boolean) {
  if (!table.world.hidden.includes(id)) return;
  const sentries = sentriesAgainst(table.world, id);
  return likeliest(
    openSteps(table.world, id, route).flatMap((step) => {
      const spotting = spottingAt(table, id, step.cell, running, sentries);
      return spotting ? { ...spotting, step } : [];
    }),
  );
}

const teamHas = (table: Table, feat: 'scream' | 'stum', isOurs: (id: FighterId) => boolean) =>
  fightersWhere(table.world, isOurs).some((id) => hasFeat(table, id, feat));

/** Whether each of its moves may set off a screamer. */
export function risksScreamers(table: Table, id: FighterId) {
  const { world } = table;
  const isFriend = (other: FighterId) => teamOf(world, other) === teamOf(world, id);
  return (
    world.alarm === false &&
    teamOf(world, id) !== DEFENDERS &&
    teamHas(table, 'scream', (other) => teamOf(world, other) === DEFENDERS) &&
    !teamHas(table, 'stum', isFriend)
  );
}
