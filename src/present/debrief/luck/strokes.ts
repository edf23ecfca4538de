// The luckiest and unluckiest moments: what one fighter threw on one occasion, and how seldom it goes so well or badly.

import type { BattleEvent } from '../../../battle/events';
import { nameOf } from '../../../battle/queries/fighters';
import type { FighterId, World } from '../../../battle/world';
import { groupedBy } from '../../../content/groupedBy';
import { rollLine } from '../../log/rollLines';
import type { Cast } from './casts';
import { fortuneOf, isPips } from './fortune';
import { against } from './spread';

/** Anything likelier than this is not worth remark. */
const REMARKABLE = 1 / 4;

function doingOf(world: World, fighter: FighterId, occasion: BattleEvent | undefined) {
  if (occasion?.type === 'fought')
    return `fighting ${nameOf(world, occasion.fighter === fighter ? occasion.target : occasion.fighter)}`;
  if (occasion?.type === 'shot')
    return occasion.fighter === fighter
      ? `shooting at ${nameOf(world, occasion.target)}`
      : `under fire from ${nameOf(world, occasion.fighter)}`;
  if (occasion?.type === 'shotAt' && occasion.fighter !== fighter)
    return `under fire from ${nameOf(world, occasion.fighter)}`;
}

/** Dice that needed the same thing go together. */
function throwsIn(casts: readonly Cast[]) {
  const dice = casts.flatMap((cast) =>
    cast.rolls.flatMap((roll) => {
      const { words } = rollLine(roll, false);
      const name = words.filter((word) => typeof word === 'string').join('');
      const failed = !isPips(cast) && !cast.rolled && roll.verdict !== 'secondDie';
      return roll.faces.map((face) => ({ name, face, failed }));
    }),
  );
  return [...groupedBy(dice, ({ name }) => name.trim())];
}

function strokeOf(world: World, casts: readonly Cast[], chance: number) {
  const { fighter, round, moment, occasion } = casts[casts.length - 1];
  return {
    fighter,
    round,
    moment,
    chance,
    title: [nameOf(world, fighter), doingOf(world, fighter, occasion)].filter(Boolean).join(', '),
    throws: throwsIn(casts),
  };
}
export type Stroke = ReturnType<typeof strokeOf>;

export function strokesIn(world: World, casts: readonly Cast[]) {
  const runs = [...groupedBy(casts, ({ occasion }) => occasion).values()]
    .flatMap((together) => [...groupedBy(together, ({ fighter }) => fighter).values()])
    .map((run) => {
      const { spread, score } = fortuneOf(run);
      return { run, ...against(spread, score) };
    });
  const rarest = (way: 'more' | 'less') => {
    const [first] = runs.toSorted((a, b) => a[way] + a.same - (b[way] + b.same));
    const chance = first ? first[way] + first.same : 1;
    return chance <= REMARKABLE ? strokeOf(world, first.run, chance) : undefined;
  };
  return { luckiest: rarest('more'), unluckiest: rarest('less') };
}
