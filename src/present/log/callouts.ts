import type { BattleEvent } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import type { Purpose } from '../../rules/roll';
import type { Outcome } from './logLine';
import { outcomeOf } from './rollLines';

/** A word that floats over a fighter. */
export interface Callout extends Outcome {
  fighter: FighterId;
}

/** Rolls whose outcome shows over the roller, and over the other fighter in the attack. */
const OVER_ROLLER: readonly Purpose[] = [
  'injury',
  'clash',
  'footing',
  'recovery',
  'disengage',
  'withdraw',
  'nerve',
  'bottle',
];
const OVER_OTHER: readonly Purpose[] = ['hit', 'wound', 'finish'];

/** `involved` is the two fighters of the latest attack. */
export function calloutOf(event: BattleEvent, involved: readonly FighterId[]): Callout | undefined {
  if (event.type === 'jammed') return { fighter: event.fighter, text: 'Out of ammo', tone: 'harm' };
  if (event.type === 'watchSet') return { fighter: event.fighter, text: 'Watching', tone: 'plain' };
  if (event.type === 'shot' && event.reaction) return { fighter: event.fighter, text: 'Overwatch!', tone: 'plain' };
  if (event.type === 'finishedOff') return { fighter: event.target, text: 'Out', tone: 'harm' };
  if (event.type !== 'rolled') return;
  const { fighter, purpose, verdict } = event;
  if (purpose === 'parry') return { fighter, text: 'Parry', tone: 'plain' };
  const outcome = outcomeOf(event);
  if (outcome && (OVER_ROLLER.includes(purpose) || (purpose === 'save' && verdict === 'pass')))
    return { fighter, ...outcome };
  const settled = verdict === 'miss' || verdict === 'fail' || verdict === 'out';
  if (outcome && settled && OVER_OTHER.includes(purpose))
    return { fighter: involved.find((id) => id !== fighter) ?? fighter, ...outcome };
}
