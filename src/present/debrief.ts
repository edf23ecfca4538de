// Why a battle went as it did, from its events alone.
import type { BattleEvent, EventOf } from '../battle/events';
import { fightersWhere, teamOf } from '../battle/queries/fighters';
import { HUMAN, type Setup } from '../battle/setup';
import { createWorld, type Table, type World } from '../battle/world';
import { sum } from '../rules/dice';
import type { Threshold } from '../rules/roll';
import { chanceToMeet } from '../rules/tests';
import { adviceFor } from './debrief/advice';
import { clashesOf } from './debrief/clashes';
import { deedsOf } from './debrief/deeds';
import { factsOf } from './debrief/facts';
import { goalFact } from './debrief/goalFact';
import { recordsOf, type TeamRecord } from './debrief/records';
import { gangTeamsOf } from './report/goals';
import type { Result } from './result';
import { needText, percent } from './wording';

export type Debrief = ReturnType<typeof debriefOf>;

/** The failed bottle test, if one ended the battle. */
function lastRollOf(events: readonly BattleEvent[], { reason }: Result) {
  const place = events.findLastIndex(({ type }) => type === 'sideRetreated' || type === 'activated');
  const last = events[place];
  if (reason !== 'lastTeam' || last?.type !== 'sideRetreated' || last.reason !== 'bottled') return;
  const roll = events.slice(0, place).findLast((event) => event.type === 'rolled') as EventOf<'rolled'>;
  const test = roll.threshold as Threshold;
  return {
    faces: roll.faces,
    text: `Rolled ${sum(roll.faces)}, and needed ${needText(test)} on ${test.basis.label}: ${percent(chanceToMeet(test, 2))} to hold.`,
  };
}

/** Whom to advise: people before computers, and of those a loser before the winner. */
function pupilOf(world: World, records: readonly TeamRecord[], { winner }: Result) {
  const people = fightersWhere(world, (id) => world.controller[id] === HUMAN).map((id) => teamOf(world, id));
  const played = records.filter(({ team }) => people.includes(team));
  const pupils = played.length ? played : records.filter(({ team }) => gangTeamsOf(world).includes(team));
  return { pupil: pupils.find(({ team }) => team !== winner) ?? pupils[0], alone: played.length === 1 };
}

export const debriefAt = ({ world, ruleset }: Table, setup: Setup, events: readonly BattleEvent[], result: Result) =>
  debriefOf({ world: createWorld(setup), ruleset }, events, world, result);

/** `start` is the table before the events, and `world` is the one after them. */
export function debriefOf(start: Table, events: readonly BattleEvent[], world: World, result: Result) {
  const clashes = clashesOf(start, events);
  const { deeds } = deedsOf(start.world, events);
  const records = recordsOf(world, clashes, deeds);
  const fairDice = events.every((event) => event.type !== 'rolled' || event.source === 'seeded');
  const { pupil, alone } = pupilOf(world, records, result);
  return {
    lastRoll: lastRollOf(events, result),
    facts: factsOf(records, fairDice, goalFact(world, deeds)),
    advice: { title: alone ? 'Next time' : `Next time, ${pupil.name}`, ...adviceFor(world, result, pupil, fairDice) },
    deeds,
  };
}
