import { rollFace, type Turn } from '../turn';
import type { FighterId } from '../world';

export interface Entrant {
  /** Who rolls if there is a tie. */
  fighter: FighterId;
  rank: number;
}

/** Highest rank first. Those who tie roll a die each, as often as it takes. */
export function ranked<Entry extends Entrant>(turn: Turn, entries: readonly Entry[]): Entry[] {
  const ranks = [...new Set(entries.map(({ rank }) => rank))].sort((a, b) => b - a);
  return ranks.flatMap((rank) => {
    const tied = entries.filter((entry) => entry.rank === rank);
    if (tied.length === 1) return tied;
    const roll = ({ fighter }: Entry) => rollFace(turn, fighter, { purpose: 'tieBreak' });
    return ranked(
      turn,
      tied.map((entry) => ({ ...entry, rank: roll(entry) })),
    );
  });
}
