// The Rank line that we write: the rank that its XP gives, and in brackets any role of the fighter's own.
import type { Profile } from '../../content/profile';
import { rankOf } from '../ranks';
import { stepsCalled } from './readRank';

export const NO_PROFILE = 'no profile';

const usualRole = (profile?: Profile) => profile?.role ?? 'Ganger';

export function rankLine(role: string, experience: number | undefined, profile?: Profile) {
  if (experience === undefined) return role;
  const rank = rankOf(experience);
  return role === usualRole(profile) || stepsCalled(role).length ? rank : `${rank} (${role})`;
}

/** Undoes `rankLine`. */
export function roleIn(line: string, experience: number | undefined, profile?: Profile) {
  if (experience === undefined) return line;
  const rank = rankOf(experience);
  if (line === rank) return usualRole(profile);
  return line.startsWith(`${rank} (`) && line.endsWith(')') ? line.slice(rank.length + 2, -1) : line;
}
