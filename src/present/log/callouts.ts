import type { BattleEvent } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { passesOf, propsOfKind } from '../../battle/scenario/goals';
import { STATES } from '../../battle/states';
import type { FighterId, World } from '../../battle/world';
import type { PropKind } from '../../content/props';
import type { Purpose } from '../../rules/roll';
import { traitOf } from '../qualities';
import { CAUSES } from './causes';
import { outcomeFor } from './fallen';
import type { Outcome } from './logLine';
import { markChange } from './markChange';
import { hasOwnWords, outcomeOf, ruleOf } from './rollLines';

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
const STOPPAGES = {
  dry: { text: 'Out of ammo', tone: 'harm' },
  jammed: { text: 'Jammed', tone: 'harm' },
  recharging: { text: 'Recharging', tone: 'plain' },
} as const;
const OVER_OTHER: readonly Purpose[] = ['hit', 'wound', 'finish'];

const FEATS: Partial<Record<PropKind, string>> = { site: 'Machine wrecked', cage: 'Cage open' };

function featOf(event: BattleEvent, before: World): Outcome | undefined {
  if (event.type === 'propMoved')
    return {
      taken: { text: 'Has the loot', tone: 'plain' } as const,
      dropped: { text: 'Drops the loot', tone: 'harm' } as const,
      banked: { text: 'Loot home!', tone: 'safe' } as const,
    }[event.how];
  const feat = event.type === 'propDone' && FEATS[before.props[event.prop].kind];
  if (feat) return { text: feat, tone: 'safe' };
  if (event.type === 'checkpointPassed') {
    const laps = (passesOf(before, event.fighter) + 1) / propsOfKind(before, 'checkpoint').length;
    return { text: Number.isInteger(laps) ? `Lap ${laps} done` : 'Checkpoint', tone: 'safe' };
  }
  if (event.type === 'abilityUsed' || event.type === 'befell')
    return { text: traitOf(event.trait).calls?.[event.type] ?? traitOf(event.trait).name, tone: 'plain' };
  if (event.type === 'breached') return { text: 'Breach!', tone: 'plain' };
  if (event.type === 'drew') return { text: 'Draw!', tone: 'harm' };
  if (event.type === 'spotted') return { text: 'Spotted!', tone: 'harm' };
  if (event.type === 'left' && event.how === 'escaped') return { text: 'Away!', tone: 'safe' };
}

/** `involved` is the two fighters of the latest attack. */
export function calloutOf(event: BattleEvent, involved: readonly FighterId[], before: World): Callout | undefined {
  const feat = featOf(event, before);
  if (feat && 'fighter' in event && event.fighter !== undefined) return { fighter: event.fighter, ...feat };
  if (event.type === 'bodyChanged') {
    const { marks } = before.body[event.fighter];
    if (marks.includes(STATES.offGuard) && !event.body.marks.includes(STATES.offGuard))
      return { fighter: event.fighter, text: 'Alarm!', tone: 'plain' };
    const change = isOnBoard(before, event.fighter) ? markChange(before.body[event.fighter], event.body) : undefined;
    return change?.gained ? { fighter: event.fighter, text: change.name, tone: 'harm' } : undefined;
  }
  const loss = event.type === 'weaponLost' && LOSSES[event.how];
  if (loss) return { fighter: event.fighter, text: loss, tone: 'harm' };
  if (event.type === 'burst' && event.how === 'accident')
    return { fighter: event.fighter, text: 'Grenade!', tone: 'harm' };
  if (event.type === 'jammed') return { fighter: event.fighter, ...STOPPAGES[event.stall ?? 'dry'] };
  if (event.type === 'watchSet') return { fighter: event.fighter, text: 'Watching', tone: 'plain' };
  if (event.type === 'shot' && event.reaction) return { fighter: event.fighter, text: 'Overwatch!', tone: 'plain' };
  if (event.type === 'finishedOff') return { fighter: event.target, text: 'Out', tone: 'harm' };
  if (event.type !== 'rolled') return;
  const { fighter, purpose, verdict } = event;
  if (purpose === 'parry') return { fighter, text: 'Parry', tone: 'plain' };
  if (purpose === 'spot' && verdict === 'fail') return { fighter, text: 'Sees nothing', tone: 'dull' };
  if (verdict === 'reroll') return;
  if (event.reading && (purpose === 'test' || purpose === 'chart')) return { fighter, ...event.reading };
  if (BY_RULE.includes(purpose) && verdict === 'pass')
    return { fighter, text: (purpose === 'gambit' ? event.cause : ruleOf(event)) ?? '', tone: 'safe' };
  if (event.cause && (purpose === 'injury' || purpose === 'recovery'))
    return { fighter, text: event.cause, tone: 'safe' };
  if (verdict === 'woundLost' && event.total) return { fighter, text: `−${event.total}`, tone: 'harm' };
  const outcome = outcomeFor(before, fighter, outcomeOf(event));
  // The draw has a word of its own, and so has loot.
  if (event.cause === CAUSES.standOff || (event.cause === CAUSES.plague && !isOnBoard(before, fighter))) return;
  if (outcome && event.cause === CAUSES.cache) return outcome.tone === 'safe' ? undefined : { fighter, ...outcome };
  if (outcome && verdict === 'fail' && (purpose === 'deed' || purpose === 'wreckage' || hasOwnWords(event)))
    return { fighter, ...outcome };
  if (purpose === 'trial' && verdict === 'fail') return { fighter, text: event.cause ?? '', tone: 'harm' };
  if (outcome && (OVER_ROLLER.includes(purpose) || (purpose === 'save' && verdict === 'pass')))
    return { fighter, ...outcome };
  const settled = verdict === 'miss' || verdict === 'fail' || verdict === 'out';
  if (outcome && settled && OVER_OTHER.includes(purpose))
    return { fighter: involved.find((id) => id !== fighter && !event.suffered) ?? fighter, ...outcome };
}
