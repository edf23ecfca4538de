// Stealing in, being found out, and waking the base.

import { distance } from '../../board/terrain';
import { ATTACKERS, DEFENDERS } from '../../content/scenario';
import {
  currentStats,
  fightersWhere,
  hasFeat,
  inContact,
  isOnBoard,
  isStanding,
  isTrooper,
  nameOf,
  natureOf,
  teamOf,
} from '../queries/fighters';
import { sightOf } from '../queries/sight';
import { STATES } from '../states';
import { giveMark, shedMark } from '../systems/harm';
import { passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';
import {
  risksScreamers,
  SCREAMERS_QUIET,
  SPOTTING_REACH,
  type Spotting,
  sentriesAgainst,
  spottingAt,
} from './spotting';

const DEFENDERS_PER_SENTRY = 3;

/** Mounts cannot hide, and nor can their riders. Defenders who know how to lay an ambush do. */
export function stealIn(turn: Turn, canHide: (id: FighterId) => boolean) {
  const { world, emit } = turn;
  const isDefender = (id: FighterId) => teamOf(world, id) === DEFENDERS;
  const afoot = fightersWhere(world, (id) => !natureOf(world, id).seats && world.carrier[id] === null && canHide(id));
  const fighters = afoot.filter((id) =>
    isDefender(id) ? hasFeat(turn, id, 'actFirst') : teamOf(world, id) === ATTACKERS && id !== world.scenario?.prisoner,
  );
  emit({ type: 'stealthBegan', fighters });
  const garrison = fightersWhere(
    world,
    (id) => isDefender(id) && world.body[id].state === 'standing' && !fighters.includes(id),
  );
  const keenness = (id: FighterId) =>
    currentStats(turn, id).i + 10 * Number(hasFeat(turn, id, 'scan')) - 20 * Number(Boolean(natureOf(world, id).seats));
  const sentries = Math.ceil(garrison.length / DEFENDERS_PER_SENTRY);
  for (const id of garrison.sort((a, b) => keenness(b) - keenness(a)).slice(sentries))
    giveMark(turn, id, STATES.offGuard);
}

export function raiseAlarm(turn: Turn, cause: string) {
  const { world } = turn;
  if (world.alarm !== false) return;
  turn.emit({ type: 'alarmRaised', cause });
  for (const id of fightersWhere(world, (each) => world.body[each].marks.includes(STATES.offGuard)))
    shedMark(turn, id, STATES.offGuard);
}

export function reveal(turn: Turn, fighter: FighterId) {
  if (!turn.world.hidden.includes(fighter)) return;
  turn.emit({ type: 'spotted', fighter });
  if (teamOf(turn.world, fighter) !== DEFENDERS) raiseAlarm(turn, 'An intruder is seen');
}

/** For anything that cannot be done quietly. */
export function makeNoise(turn: Turn, fighter: FighterId, cause: string) {
  if (turn.world.hidden.includes(fighter)) turn.emit({ type: 'spotted', fighter });
  raiseAlarm(turn, cause);
}

export function faceSpotting(turn: Turn, fighter: FighterId, spotting: Spotting | undefined) {
  if (!spotting || !turn.world.hidden.includes(fighter)) return;
  const { sentry, threshold } = spotting;
  if (passesTest(turn, sentry, { purpose: 'spot', dice: 1, threshold, cause: nameOf(turn.world, fighter) }))
    reveal(turn, fighter);
}

export function faceScreamers(turn: Turn, fighter: FighterId) {
  if (!risksScreamers(turn, fighter)) return;
  if (!passesTest(turn, fighter, { purpose: 'trial', cause: 'Screamers', dice: 1, threshold: SCREAMERS_QUIET }))
    raiseAlarm(turn, 'A screamer goes off');
}

/** As its activation ends, a fighter looks for each enemy that it has yet to spot. */
export function lookAround(turn: Turn, sentry: FighterId) {
  const { world } = turn;
  for (const id of world.hidden)
    if (sentriesAgainst(world, id).includes(sentry))
      faceSpotting(turn, id, spottingAt(turn, id, world.position[id], false, [sentry]));
}

/** Nobody stays unspotted who is Down, or within arm's reach of an enemy. An intruder in plain sight wakes the base. */
export function discoverySystem(turn: Turn) {
  const { world } = turn;
  if (world.alarm === null) return;
  const present = fightersWhere(world, (id) => isOnBoard(world, id) && isTrooper(world, id));
  const touches = (id: FighterId) =>
    present.some(
      (other) => teamOf(world, other) !== teamOf(world, id) && isStanding(world, other) && inContact(world, id, other),
    );
  for (const id of world.hidden.filter((each) => !isStanding(world, each) || touches(each))) reveal(turn, id);
  if (world.alarm) return;
  const intruders = present.filter((id) => teamOf(world, id) !== DEFENDERS && !world.hidden.includes(id));
  const isSeen = (id: FighterId) =>
    sentriesAgainst(world, id).some(
      (sentry) =>
        teamOf(world, sentry) === DEFENDERS &&
        distance(world.terrain, world.position[sentry], world.position[id]) <= SPOTTING_REACH &&
        sightOf(turn, sentry)(world.position[sentry], world.position[id]),
    );
  if (intruders.some(isSeen)) raiseAlarm(turn, 'An intruder is seen');
}
