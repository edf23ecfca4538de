import type { BattleEvent } from '../../battle/events';
import type { FighterId, World } from '../../battle/world';
import type { Purpose } from '../../rules/roll';
import type { Outcome } from './logLine';
import { markChange } from './markChange';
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
  'fear',
  'treatment',
];
/** When one of these passes, the name of its rule shows over the roller. */
const BY_RULE: readonly Purpose[] = ['avoid', 'ward', 'shrug', 'mend', 'gambit'];
const LOSSES = { dropped: 'Disarmed', broken: 'Weapon destroyed', exploded: 'Weapon explodes', thrown: undefined };
const OVER_OTHER: readonly Purpose[] = ['hit', 'wound', 'finish'];

/** `involved` is the two fighters of the latest attack. */
export function calloutOf(event: BattleEvent, involved: readonly FighterId[], before: World): Callout | undefined {
  if (event.type === 'bodyChanged') {
    const change = markChange(before.body[event.fighter], event.body);
    return change?.gained ? { fighter: event.fighter, text: change.name, tone: 'harm' } : undefined;
  }
  const loss = event.type === 'weaponLost' && LOSSES[event.how];
  if (loss) return { fighter: event.fighter, text: loss, tone: 'harm' };
  if (event.type === 'burst' && event.how === 'accident')
    return { fighter: event.fighter, text: 'Grenade!', tone: 'harm' };
  if (event.type === 'jammed') return { fighter: event.fighter, text: 'Out of ammo', tone: 'harm' };
  if (event.type === 'watchSet') return { fighter: event.fighter, text: 'Watching', tone: 'plain' };
  if (event.type === 'shot' && event.reaction) return { fighter: event.fighter, text: 'Overwatch!', tone: 'plain' };
  if (event.type === 'finishedOff') return { fighter: event.target, text: 'Out', tone: 'harm' };
  if (event.type !== 'rolled') return;
  const { fighter, purpose, verdict } = event;
  if (purpose === 'parry') return { fighter, text: 'Parry', tone: 'plain' };
  if (verdict === 'reroll') return;
  if (BY_RULE.includes(purpose) && verdict === 'pass')
    return { fighter, text: (purpose === 'gambit' ? event.cause : event.threshold?.basis.label) ?? '', tone: 'safe' };
  if (event.cause && (purpose === 'injury' || purpose === 'recovery'))
    return { fighter, text: event.cause, tone: 'safe' };
  if (purpose === 'trial' && verdict === 'fail') return { fighter, text: event.cause ?? '', tone: 'harm' };
  const outcome = outcomeOf(event);
  if (outcome && (OVER_ROLLER.includes(purpose) || (purpose === 'save' && verdict === 'pass')))
    return { fighter, ...outcome };
  const settled = verdict === 'miss' || verdict === 'fail' || verdict === 'out';
  if (outcome && settled && OVER_OTHER.includes(purpose))
    return { fighter: involved.find((id) => id !== fighter && !event.suffered) ?? fighter, ...outcome };
}
