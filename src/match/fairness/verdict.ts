// Whether a fight is fair. Nothing is claimed that the confidence intervals leave in doubt.

import { counted } from '../../content/words';
import { percent } from '../../present/wording';
import type { Rate, Summary } from './tally';

/** How far from an even share of the decided battles a team may be, in a fair fight. */
const LEEWAY = 0.1;
/** The verdict is read as the battles come in, and a short streak can put an interval anywhere. */
const LEAST_BATTLES = 30;

/** The win rates that count as fair. Draws leave less to be shared. */
export function fairBand({ battles, draws, wins }: Summary) {
  const decided = 1 - draws / battles;
  const even = decided / wins.length;
  return { even, low: even - LEEWAY * decided, high: even + LEEWAY * decided };
}

export const intervalText = ({ low, high }: Rate) => `${percent(low)} to ${percent(high)}`;

const HEADLINES = {
  stalemate: 'A stalemate',
  unfair: 'Not a fair fight',
  fair: 'A fair fight',
  edge: 'An edge to one side',
  open: 'Too soon to say',
};

/** `names` are the teams'. */
export function verdictOn(summary: Summary, names: readonly string[]) {
  const { battles, draws, winRates } = summary;
  const band = fairBand(summary);
  const ranked = winRates.map((rate, team) => ({ ...rate, name: names[team] })).sort((a, b) => b.rate - a.rate);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const chanceOf = (team: typeof best) => `The chance that ${team.name} win is ${intervalText(team)}`;
  const said = (kind: keyof typeof HEADLINES, sentence: string) => ({ kind, headline: HEADLINES[kind], sentence });
  const fairly = `a fair chance would be ${intervalText({ ...band, rate: band.even })}`;
  if (battles < LEAST_BATTLES)
    return said('open', `A verdict takes at least ${LEAST_BATTLES} battles, and this is after ${battles}.`);
  if (draws === battles) return said('stalemate', `Nobody won in ${counted(battles, 'battle')}.`);
  if (best.low > band.high) return said('unfair', `${chanceOf(best)}, where ${fairly}.`);
  if (worst.high < band.low) return said('unfair', `${chanceOf(worst)}, where ${fairly}.`);
  if (ranked.every(({ low, high }) => low >= band.low && high <= band.high))
    return said('fair', `${chanceOf(best)}, and nobody is more than ten points from an even share.`);
  if (best.low > band.even)
    return said('edge', `${chanceOf(best)}: better than even, though perhaps not by enough to be unfair.`);
  return said('open', `${chanceOf(best)}, and it takes more battles to tell whether that is fair.`);
}
export type Verdict = ReturnType<typeof verdictOn>;
