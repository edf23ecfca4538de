// Each side's luck: what it rolled against what it could expect, from the stored events alone.

import type { World } from '../../battle/world';
import { groupedBy } from '../../content/groupedBy';
import { sum } from '../../rules/dice';
import { type Cast, KINDS, type Kind } from './luck/casts';
import { fortuneOf, gainOf, isPips, varianceOf } from './luck/fortune';
import { against } from './luck/spread';
import { strokesIn } from './luck/strokes';
import { verdictOn } from './luck/verdict';

export function talliesOf(casts: readonly Cast[]) {
  const byKind = groupedBy(casts, ({ kind }) => kind);
  return (Object.keys(KINDS) as Kind[]).flatMap((kind) => {
    const some = byKind.get(kind);
    if (!some) return [];
    const [rolled, expected] = [sum(some.map((cast) => cast.rolled)), sum(some.map((cast) => cast.expected))];
    const usual = Math.sqrt(sum(some.map(varianceOf)));
    return {
      kind,
      /** Rolls, or for pips, dice. */
      count: isPips({ kind }) ? sum(some.map(({ rolls }) => rolls[0].faces.length)) : some.length,
      rolled,
      expected,
      /** Rolled less expected, in standard deviations. */
      deviations: usual > 1e-6 ? (rolled - expected) / usual : 0,
    };
  });
}
export type Tally = ReturnType<typeof talliesOf>[number];

/** How far ahead of the odds a side was after each of its throws, in passes. */
function courseOf(casts: readonly Cast[]) {
  let gain = 0;
  return casts.map((cast) => {
    gain += gainOf(cast);
    return { moment: cast.moment, gain };
  });
}

/** `world` is the one after the events. Dice that were typed in, overridden or scripted are nobody's luck. */
export function luckOf(world: World, all: readonly Cast[]) {
  const casts = all.filter(({ source }) => source === 'seeded');
  const bySide = world.sides.map((_, side) => casts.filter(({ fighter }) => world.side[fighter] === side));
  const fortunes = bySide.map(fortuneOf);
  const sides = bySide.map((own, side) => {
    const { less, same } = against(fortunes[side].spread, fortunes[side].score);
    return {
      rolls: own.length,
      /** The share of all the ways that its rolls could have gone which are worse. A tie counts half. */
      rank: less + same / 2,
      tallies: talliesOf(own),
      course: courseOf(own),
      ...strokesIn(world, own),
    };
  });
  return { casts, leftOut: all.length - casts.length, sides, verdict: verdictOn(world, fortunes) };
}
export type Luck = ReturnType<typeof luckOf>;
export type SideLuck = Luck['sides'][number];
