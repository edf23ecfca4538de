import { keepSignals } from '../../common/keepSignals';
import type { Desk } from './Desk';

export const keepDrafts = (battle: string, { narration, narrationFor, rollsFor, sheet, clerk }: Desk) =>
  keepSignals(battle, { narration, narrationFor, rollsFor, sheet, dice: clerk.diceInHand });
