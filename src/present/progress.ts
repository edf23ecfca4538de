// How a scenario stands, in words and figures.

import { isPrecious } from '../ai/ground/errands';
import { isStanding, isVehicle, teamOf } from '../battle/queries/fighters';
import { mountOf } from '../battle/riding/queries';
import {
  groundOf,
  isMet,
  nextCheckpointOf,
  passesOf,
  propsOfKind,
  racersOf,
  roleOf,
  type Step,
  standingInBase,
  stepsOfGoal,
  troopsOfTeam,
} from '../battle/scenario/goals';
import { standOffTestOf } from '../battle/scenario/standOff';
import { STATES } from '../battle/states';
import type { FighterId, Table, World } from '../battle/world';
import { type Cell, NOWHERE } from '../board/terrain';
import type { PropKind } from '../content/props';
import { ATTACKERS, DEFENDERS, type Goal } from '../content/scenario';
import { counted } from '../content/words';
import { chanceToMeet } from '../rules/tests';
import { type Explanation, TERMS } from './glossary/terms';
import { qualityOf } from './qualities';
import { percent } from './wording';

type Emblem = PropKind | 'base' | 'exit' | 'smash' | 'alarm' | 'hidden' | 'draw' | 'warning';

/** One fact for the goal panel, and what it means. */
export interface Tally extends Explanation {
  emblem: Emblem;
  figure?: string;
  tone?: 'met' | 'bad';
}

const STEPS: Record<Step['what'], [Emblem, title: string, text: string]> = {
  loot: ['loot', 'Loot home', TERMS.Loot],
  sites: ['site', 'Wrecked', 'A machine is wrecked by hand, on a test of Strength, or by a strong enough blast.'],
  rounds: [
    'base',
    'Rounds held',
    'The rounds running that have ended with more attackers than defenders standing in the base.',
  ],
  cage: ['cage', 'Cage open', 'A fighter next to the cage opens it on a test of Initiative.'],
  prisoner: ['exit', 'Prisoner home', 'The prisoner must walk, ride or be carried to the way out.'],
  damage: ['smash', 'Damage', 'Each machine wrecked and each defender put Out of Action counts as one.'],
  escaped: ['exit', 'Got away', 'A fighter on the way out leaves with Use, and takes along anyone that it carries.'],
  checkpoints: ['checkpoint', 'Lap', TERMS.Checkpoint],
};

function tallyOf(world: World, team: number, { what, have, need }: Step): Tally {
  const [emblem, title, text] = STEPS[what];
  const tally = { emblem, title, text, figure: `${have}/${need}`, tone: have >= need ? ('met' as const) : undefined };
  if (what === 'rounds')
    return {
      ...tally,
      text: `${text} It is now ${standingInBase(world, ATTACKERS)} against ${standingInBase(world, DEFENDERS)}.`,
    };
  // Until the course is set out, it has no laps.
  if (what !== 'checkpoints' || !need) return tally;
  const course = propsOfKind(world, 'checkpoint');
  const { length } = course;
  const leader = racersOf(world, team).find((id) => passesOf(world, id) === have);
  const next =
    leader === undefined || have >= need ? '' : ` · next gate ${course.indexOf(nextCheckpointOf(world, leader)) + 1}`;
  const lap = Math.min(need / length, 1 + Math.floor(have / length));
  return { ...tally, title: `Lap ${lap} of ${need / length}${next} · passed` };
}

/** The steps of each of a team's goals. Any one goal wins. */
export const progressOf = (world: World, team: number): Tally[][] =>
  (roleOf(world, team)?.goals ?? []).map((goal) =>
    stepsOfGoal(world, team, goal).map((step) => tallyOf(world, team, step)),
  );

/** That one of the side's fighters fails a test that is still to come in this round. */
export function crackingChance(table: Table, team: number) {
  const world = { ...table.world, round: table.world.round || 1 };
  const done = world.order.slice(0, world.turn + 1);
  const tested = troopsOfTeam(world, team).filter((id) => isStanding(world, id) && !done.includes(id));
  return 1 - tested.reduce((calm, id) => calm * chanceToMeet(standOffTestOf({ ...table, world }, id), 2), 1);
}

function alarmTally({ alarm, body }: World): Tally | undefined {
  if (alarm === null) return;
  const dozing = body.filter(({ marks }) => marks.includes(STATES.offGuard)).length;
  return alarm
    ? { emblem: 'alarm', title: 'Alarm raised', text: TERMS.Alarm, tone: 'bad' }
    : {
        emblem: 'hidden',
        title: 'No alarm',
        text: `${TERMS.Alarm} ${counted(dozing, 'defender is', 'defenders are')} off guard.`,
      };
}

/** The battle's conditions. Those that a scenario turns on show how they stand. */
export function circumstancesOf(table: Table): Tally[] {
  const { world, ruleset } = table;
  return world.terms.conditions.map((condition): Tally => {
    const { name, summary } = qualityOf(condition);
    // A replay from other rules may have a condition that these lack.
    const setting = ruleset.traits[condition]?.setting;
    const plain: Tally = { emblem: 'warning', title: name, text: summary };
    if (setting === 'stealth') return { ...plain, ...alarmTally(world) };
    if (setting !== 'base') return plain;
    const breach = { title: world.breached ? 'Base breached' : 'Base intact', text: `${TERMS.Breach}\n${summary}` };
    return { ...plain, ...breach, emblem: 'base', tone: world.breached ? 'bad' : undefined };
  });
}

export const standOffTally = (table: Table, team: number): Tally => ({
  emblem: 'draw',
  title: 'Cracks this round',
  figure: percent(crackingChance(table, team)),
  text: `${TERMS['Stand-off']} This is the chance that one of the gang fails, among those who have yet to test in this round.`,
});

export interface Beacon {
  emblem: Emblem;
  /** Such as "the loot". */
  name: string;
  /** It is at any of these. */
  cells: readonly Cell[];
  figure?: string;
}

const SOUGHT: Record<Goal['kind'], PropKind[]> = {
  loot: ['loot', 'cache'],
  wreck: ['site'],
  strike: ['site'],
  rescue: ['cage'],
  seize: [],
  race: [],
};
const PROP_NAMES: Record<PropKind, string> = {
  loot: 'the loot',
  cache: 'a cache',
  site: 'a machine',
  cage: 'the cage',
  checkpoint: 'the next checkpoint',
};

/** Where the scenario wants a fighter to go, or what it has to guard. */
export function beaconsFor(world: World, id: FighterId): Beacon[] {
  const team = teamOf(world, id);
  const role = world.sides[world.side[id]].wild ? undefined : roleOf(world, team);
  if (!role) return [];
  const exit: Beacon = { emblem: 'exit', name: 'the way out', cells: groundOf(world, 'exit', team) };
  const hasStruck = (goal: Goal) => goal.kind === 'strike' && isMet(stepsOfGoal(world, team, goal).slice(0, 1));
  const freed = world.caged === null && role.goals.some(({ kind }) => kind === 'rescue');
  if (isPrecious(world, id) || freed || role.goals.some(hasStruck)) return [exit];
  return (role.goals.length ? role.goals : (roleOf(world, ATTACKERS)?.goals ?? [])).flatMap(({ kind }): Beacon[] => {
    if (kind === 'seize') return [{ emblem: 'base', name: 'the base', cells: groundOf(world, 'base', DEFENDERS) }];
    const vehicle = mountOf(world, id) ?? id;
    if (kind === 'race' && isVehicle(world, vehicle)) {
      const next = nextCheckpointOf(world, vehicle);
      const figure = `${propsOfKind(world, 'checkpoint').indexOf(next) + 1}`;
      return [{ emblem: 'checkpoint', name: PROP_NAMES.checkpoint, cells: [world.props[next].cell], figure }];
    }
    return SOUGHT[kind].flatMap((emblem) => {
      const cells = world.props.flatMap((prop) =>
        prop.kind === emblem && prop.doneBy === null && prop.cell !== NOWHERE ? prop.cell : [],
      );
      return cells.length ? { emblem, name: PROP_NAMES[emblem], cells } : [];
    });
  });
}
