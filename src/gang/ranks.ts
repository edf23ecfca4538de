const numbered = (title: string, thresholds: number[]) =>
  thresholds.map((experience, index) => ({ experience, name: `${title} rank ${index + 1}` }));

/** Each rank, with the least experience that holds it. */
export const RANKS = [
  { experience: 0, name: 'Green Juve' },
  { experience: 6, name: 'Juve' },
  { experience: 11, name: 'Juve' },
  { experience: 16, name: 'Top Juve' },
  { experience: 21, name: 'New Ganger' },
  ...numbered('Ganger', [31, 41, 51]),
  ...numbered('Gang Champion', [61, 81, 101, 121, 141, 161, 181]),
  ...numbered('Gang Hero', [201, 241, 281, 321, 361]),
  { experience: 401, name: 'Mighty Ganger' },
];

const stepOf = (experience: number) => RANKS.filter((rank) => rank.experience <= experience).length - 1;

export const rankOf = (experience: number) => RANKS[stepOf(experience)].name;

/** Each rank gained earns one advance. */
export const ranksGained = (from: number, to: number) => Math.max(0, stepOf(to) - stepOf(from));
