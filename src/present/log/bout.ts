import type { BattleEvent, EventOf } from '../../battle/events';
import { NOWHERE } from '../../board/terrain';
import type { Purpose } from '../../rules/roll';
import { CAUSES, isRollFor } from './causes';
import type { Rolled } from './rollLines';

/** Rolls that are read together: those of one attack or fall, a round's recovery rolls, or a lone test. */
export interface Bout {
  /** A test opens its own bout. */
  opening: EventOf<'shot' | 'shotAt' | 'caught' | 'fought' | 'fell' | 'deedBegan' | 'rolled'>;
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
  'test',
  'chart',
  'hazard',
];
/** These need no number, and the initiative strip shows what came of them. */
const UNSHOWN: readonly Purpose[] = ['initiative', 'tieBreak', 'pit', 'table'];

const OF_DEEDS: readonly Purpose[] = ['deed', 'table', 'hit', 'ammo', 'mend'];

/** It is no part of any attack. */
export const standsAlone = (event: BattleEvent) => event.type === 'rolled' && TESTS.includes(event.purpose);
/** It is given time to be read. Everyone tests against the fumes every round, so there is none for those. */
export const isTest = (event: BattleEvent) =>
  (standsAlone(event) && !isRollFor(event, CAUSES.fumesTest)) || isTold(event);

const isTold = (event: BattleEvent) => isRollFor(event, CAUSES.cache) || isRollFor(event, CAUSES.plague);
/** Nothing comes of these, and a round may have dozens. The log has them. */
const isUneventful = ({ purpose, cause, verdict }: Rolled) =>
  purpose === 'spot' ? verdict === 'fail' : cause === CAUSES.fumesTest && verdict === 'pass';

function joins({ opening, rolls }: Bout, roll: Rolled) {
  if (opening.type === 'deedBegan') return OF_DEEDS.includes(roll.purpose) && !isRollFor(roll, CAUSES.plague);
  if (isTold(roll)) return false;
  if (opening.type === 'rolled') {
    if (rolls.at(-1)?.verdict === 'reroll') return true;
    return opening.purpose === 'ammo'
      ? !standsAlone(roll)
      : roll.purpose === opening.purpose && roll.purpose === 'recovery';
  }
  if (roll.purpose === 'shots') return opening.type === 'shot' && !rolls.length;
  return !standsAlone(roll) && !((opening.type === 'fell' || opening.type === 'caught') && roll.purpose === 'ammo');
}

export function boutAfter(bout: Bout | null, event: BattleEvent): Bout | null {
  if (event.type === 'roundEnded') return null;
  if (
    event.type === 'shot' ||
    event.type === 'shotAt' ||
    event.type === 'caught' ||
    event.type === 'fought' ||
    event.type === 'deedBegan' ||
    (event.type === 'fell' && event.landing !== NOWHERE)
  )
    return { opening: event, rolls: [] };
  if (event.type !== 'rolled' || (UNSHOWN.includes(event.purpose) && !isTold(event)) || isUneventful(event))
    return bout;
  return bout && joins(bout, event) ? { ...bout, rolls: [...bout.rolls, event] } : { opening: event, rolls: [event] };
}
