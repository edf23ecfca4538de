import { isPartial } from '../../replay/copyFor';
import type { BattleRecord } from '../../replay/record';

/** What a copy gives away, and what can be done with it. */
export function contentsOf(record: BattleRecord) {
  const { copyFor, seed } = record;
  if (copyFor === 'gm')
    return 'Everything: secret notes and rolls, posted orders, and the seed, which foretells the dice. It is the one to keep as a backup, and to keep from the players.';
  if (copyFor !== 'all')
    return 'Every roster, but only the moves that this side saw and the notes meant for it, and no seed. It can be watched, but not verified or played on.';
  if (isPartial(record))
    return 'Only what both sides know: no unspotted fighter’s moves, no secret notes or rolls, and no seed. It can be watched, but not verified or played on.';
  return seed === null
    ? 'Every fighter’s moves, with no secret notes or rolls. The seed is kept back while the fight goes on, so this copy can only be played on with fresh dice.'
    : 'Every fighter’s moves, with no secret notes or rolls. The battle is over, so it holds the seed, and anyone can verify the dice.';
}
