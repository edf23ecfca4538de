import { summonPainters } from '../scenes/terrain/painters';
import { database } from '../storage/battleShelves';
import { inBattle } from './address';

/** A visit that begins at a battle asks at once for all that it would otherwise ask for in turn. */
export function headStart() {
  if (!inBattle()) return;
  summonPainters();
  // Whatever needs these asks again, and tells the player of a failure.
  Promise.allSettled([import('../scenes/openStage'), database(), ...[...document.fonts].map((font) => font.load())]);
}
