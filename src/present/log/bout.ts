import type { BattleEvent, EventOf } from '../../battle/events';
import { NOWHERE } from '../../board/terrain';
import type { Purpose } from '../../rules/roll';
import type { Rolled } from './rollLines';

/** Rolls that are read together: those of one attack or fall, a round's recovery rolls, or a lone test. */
export interface Bout {
  /** A test opens its own bout. */
  opening: EventOf<'shot' | 'shotAt' | 'caught' | 'fought' | 'fell' | 'rolled'>;
  rolls: readonly Rolled[];
}

const TESTS: readonly Purpose[] = [
  'recovery',
  'nerve',
  'bottle',
  'disengage',
  'withdraw',
  'fear',
  'trial',
  'treatment',
  'smoke',
  'shots',
  'deed',
  'spot',
  'screen',
  'wreckage',
  'hazard',
];
/** These need no number, and the initiative strip shows what came of them. */
const UNSHOWN: readonly Purpose[] = ['initiative', 'tieBreak', 'pit', 'table'];

export const isTest = (event: BattleEvent) => event.type === 'rolled' && TESTS.includes(event.purpose);

function joins({ opening, rolls }: Bout, roll: Rolled) {
  if (opening.type === 'rolled') {
    if (rolls.at(-1)?.verdict === 'reroll') return true;
    return opening.purpose === 'ammo' ? !isTest(roll) : roll.purpose === opening.purpose && roll.purpose === 'recovery';
  }
  if (roll.purpose === 'shots') return opening.type === 'shot' && !rolls.length;
  return !isTest(roll) && !((opening.type === 'fell' || opening.type === 'caught') && roll.purpose === 'ammo');
}

export function boutAfter(bout: Bout | null, event: BattleEvent): Bout | null {
  if (event.type === 'roundEnded') return null;
  if (
    event.type === 'shot' ||
    event.type === 'shotAt' ||
    event.type === 'caught' ||
    event.type === 'fought' ||
    (event.type === 'fell' && event.landing !== NOWHERE)
  )
    return { opening: event, rolls: [] };
  if (event.type !== 'rolled' || UNSHOWN.includes(event.purpose)) return bout;
  return bout && joins(bout, event) ? { ...bout, rolls: [...bout.rolls, event] } : { opening: event, rolls: [event] };
}
