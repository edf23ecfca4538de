import type { BattleEvent, EventOf } from '../../battle/events';
import { NOWHERE } from '../../board/terrain';
import type { Purpose } from '../../rules/roll';
import type { Rolled } from './rollLines';

/** Rolls that are read together: those of one attack or fall, a round's recovery rolls, or a lone test. */
export interface Bout {
  /** A test opens its own bout. */
  opening: EventOf<'shot' | 'fought' | 'fell' | 'rolled'>;
  rolls: readonly Rolled[];
}

const TESTS: readonly Purpose[] = ['recovery', 'nerve', 'bottle', 'disengage', 'withdraw'];
/** These need no number, and the initiative strip shows what came of them. */
const UNSHOWN: readonly Purpose[] = ['initiative', 'tieBreak', 'pit'];

export const isTest = (event: BattleEvent) => event.type === 'rolled' && TESTS.includes(event.purpose);

function joins({ opening }: Bout, roll: Rolled) {
  if (opening.type === 'rolled') return roll.purpose === opening.purpose && ['recovery', 'ammo'].includes(roll.purpose);
  return !isTest(roll) && !(opening.type === 'fell' && roll.purpose === 'ammo');
}

export function boutAfter(bout: Bout | null, event: BattleEvent): Bout | null {
  if (event.type === 'roundEnded') return null;
  if (event.type === 'shot' || event.type === 'fought' || (event.type === 'fell' && event.landing !== NOWHERE))
    return { opening: event, rolls: [] };
  if (event.type !== 'rolled' || UNSHOWN.includes(event.purpose)) return bout;
  return bout && joins(bout, event) ? { ...bout, rolls: [...bout.rolls, event] } : { opening: event, rolls: [event] };
}
