// Groups events into beats: one deed each, such as a move or a shot, with its rolls and all that came of them.
import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent, EventOf } from '../../battle/events';
import { cloneWorld, type FighterId, type World } from '../../battle/world';
import type { Body } from '../../rules/body';
import type { Purpose } from '../../rules/roll';
import { standsAlone } from '../log/bout';
import { CAUSES } from '../log/causes';
import { logLineOf } from '../log/eventLines';
import type { LogLine } from '../log/logLine';
import type { Rolled } from '../log/rollLines';

/** An aside can come in the middle of another beat, which then goes on. */
const PARTS = {
  placed: 'follows',
  deploymentBegan: 'follows',
  orderSet: 'follows',
  roundBegan: 'opens',
  activated: 'opens',
  paced: 'follows',
  armed: 'opens',
  moved: 'opens',
  fell: 'opens',
  sprang: 'opens',
  shot: 'opens',
  shotAt: 'opens',
  burst: 'opens',
  caught: 'opens',
  chargePlaced: 'opens',
  chargeSpent: 'follows',
  smokeRose: 'opens',
  smokeCleared: 'opens',
  treated: 'opens',
  fought: 'opens',
  finishedOff: 'opens',
  rolled: 'follows',
  bodyChanged: 'follows',
  afflicted: 'follows',
  left: 'follows',
  jammed: 'follows',
  expended: 'follows',
  weaponLost: 'follows',
  weaponRecovered: 'follows',
  watchSet: 'opens',
  watchEnded: 'follows',
  disengaged: 'follows',
  nerveChanged: 'follows',
  activationEnded: 'opens',
  roundEnded: 'opens',
  sideRetreated: 'opens',
  battleEnded: 'opens',
  deedBegan: 'opens',
  abilityUsed: 'opens',
  befell: 'follows',
  trapSet: 'opens',
  trapGone: 'follows',
  groundMarked: 'follows',
  propPlaced: 'follows',
  propMoved: 'opens',
  propDone: 'follows',
  checkpointPassed: 'follows',
  baseHeld: 'opens',
  breached: 'opens',
  drew: 'opens',
  carried: 'follows',
  alighted: 'opens',
  stealthBegan: 'opens',
  spotted: 'opens',
  alarmRaised: 'opens',
  ruled: 'opens',
  narrated: 'aside',
  diceThrown: 'aside',
  enlisted: 'follows',
  queued: 'follows',
  statsSet: 'follows',
  modifiersSet: 'follows',
  reloaded: 'follows',
  terrainSet: 'follows',
  conditionsSet: 'follows',
  handedOver: 'follows',
  typingSet: 'follows',
  sighted: 'aside',
  lostSight: 'aside',
} as const satisfies Record<BattleEvent['type'], 'opens' | 'follows' | 'aside'>;

export type BeatOf<Type extends BattleEvent['type']> = Beat & { opening: EventOf<Type> };

export interface Beat {
  opening: BattleEvent;
  /** The place of its opening among all events, and the world before it. */
  moment: number;
  world: World;
  events: BattleEvent[];
  rolls: { roll: Rolled; line: LogLine }[];
  changes: { fighter: FighterId; before: Body; after: Body }[];
}

const LONE_ROLLS: readonly Purpose[] = ['initiative', 'tieBreak', 'table'];
const isStroll = (event: BattleEvent) => event.type === 'moved' && ['walk', 'run', 'drive'].includes(event.gait);
/** Nobody notices that it was made. */
const isUnremarked = ({ purpose, cause, verdict }: Rolled) =>
  purpose === 'spot' ? verdict === 'fail' : cause === 'Screamers' && verdict === 'pass';

function opensBeat(event: BattleEvent, { opening, rolls }: Beat) {
  if (event.type === 'moved' && opening.type === 'moved')
    return !(isStroll(event) && isStroll(opening) && event.fighter === opening.fighter);
  if (event.type === 'propMoved') return opening.type !== 'deedBegan' || event.how === 'banked';
  if (event.type !== 'rolled') return PARTS[event.type] !== 'follows';
  if (event.cause === CAUSES.plague) return true;
  if (isUnremarked(event) || event.purpose === 'deed' || event.cause === CAUSES.cache) return false;
  if (event.purpose === 'treatment') return opening.type !== 'treated';
  if (event.purpose === 'shots') return opening.type !== 'shot' || rolls.length > 0;
  if (LONE_ROLLS.includes(event.purpose)) return opening.type !== 'rolled' || opening.purpose !== event.purpose;
  return standsAlone(event);
}

/** The beats from one moment to another. `world` is the world at the first, and is brought to the second. */
export function beatsBetween(world: World, events: readonly BattleEvent[], from: number, to: number): Beat[] {
  const beats: Beat[] = [];
  let open: Beat | undefined;
  for (let moment = from; moment < to; moment++) {
    const event = events[moment];
    let beat = open;
    if (!beat || opensBeat(event, beat)) {
      beat = { opening: event, moment, world: cloneWorld(world), events: [], rolls: [], changes: [] };
      beats.push(beat);
      if (PARTS[event.type] !== 'aside' || !open || open.opening.type === 'moved') open = beat;
    }
    beat.events.push(event);
    const line = event.type === 'rolled' && logLineOf(event, world);
    if (line) beat.rolls.push({ roll: event, line });
    if (event.type === 'bodyChanged')
      beat.changes.push({ fighter: event.fighter, before: world.body[event.fighter], after: event.body });
    applyEvent(world, event);
  }
  return beats;
}

export const rollsIn = ({ rolls }: Beat, ...purposes: Purpose[]) =>
  rolls.flatMap(({ roll }) => (purposes.includes(roll.purpose) ? roll : []));
