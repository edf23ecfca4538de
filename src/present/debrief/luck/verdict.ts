// Whether the dice took sides, and how unusual that was.
import type { World } from '../../../battle/world';
import { sum } from '../../../rules/dice';
import { teamName } from '../../result';
import type { Fortune } from './fortune';
import { added, against, NOTHING, negated } from './spread';

const RAREST = 1e6;

/** Such as "1 in 36", to two figures. */
export const oneIn = (chance: number) =>
  chance * RAREST < 1
    ? 'under 1 in a million'
    : `1 in ${Number(Math.round(1 / chance).toPrecision(2)).toLocaleString('en-GB')}`;

/** A lean that comes more often than this is no lean at all. */
const EVEN = 1 / 3;
const LEANS = [
  { upTo: 0.01, good: 'heavily favoured', bad: 'were heavily against' },
  { upTo: 0.1, good: 'favoured', bad: 'were against' },
  { upTo: EVEN, good: 'leant a little towards', bad: 'leant a little against' },
];

/** One team's dice less everybody else's. `chance` is that of a lean at least so far, either way. */
function leanOf(world: World, fortunes: readonly Fortune[], team: number) {
  const signed = fortunes.map(({ score, spread }, side) =>
    world.sides[side].team === team ? { score, spread } : { score: -score, spread: negated(spread) },
  );
  const whole = signed.map(({ spread }) => spread).reduce(added, NOTHING);
  const { less, same, more } = against(whole, sum(signed.map(({ score }) => score)));
  return { team, lucky: less > more, chance: Math.min(1, 2 * (same + Math.min(less, more))) };
}

/** `fortunes` are by side. */
export function verdictOn(world: World, fortunes: readonly Fortune[]) {
  const teams = [...new Set(world.sides.map(({ team }) => team))];
  const leans = teams.map((team) => leanOf(world, fortunes, team));
  const duel = teams.length === 2;
  const [furthest] = duel
    ? leans.toSorted((a, b) => Number(b.lucky) - Number(a.lucky))
    : leans.toSorted((a, b) => a.chance - b.chance);
  // Among several teams, each has its own chance to stand out.
  const chance = duel ? furthest.chance : 1 - (1 - furthest.chance) ** teams.length;
  const lean = LEANS.find(({ upTo }) => chance <= upTo);
  if (!lean)
    return {
      chance,
      headline: 'The dice took no side',
      detail: `${chance > 0.5 ? 'Most' : 'Many'} battles are at least this uneven.`,
    };
  return {
    chance,
    headline: `The dice ${furthest.lucky ? lean.good : lean.bad} ${teamName(world, furthest.team)}`,
    detail: `The chance of dice at least this uneven, for any side, is ${chance * RAREST < 1 ? '' : 'about '}${oneIn(chance)}.`,
  };
}
