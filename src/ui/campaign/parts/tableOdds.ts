// Exact odds, folded from the tables that the campaign rolls on. A second chance at a roll is left out.
import type { Effect } from '../../../campaign/state/effect';
import type { Option } from '../../../campaign/state/waiting';
import type { Game } from '../../../campaign/step';
import { tableOf } from '../../../campaign/tables/rolling';
import { rowAt } from '../../../campaign/tables/table';
import { remember } from '../../../present/remember';
import { openDice, scriptedDice, sum } from '../../../rules/dice';
import { rollExpression } from '../../../rules/diceExpression';

const known = new Map<string, number[]>();

/** The total of each of the equally likely throws of a few dice. */
function totalsOf(die: string | number) {
  if (typeof die === 'number') return [die];
  return remember(known, die, () => {
    const sizes: number[] = [];
    const noteSize = (sides: number) => {
      sizes.push(sides);
      return 1;
    };
    rollExpression(die, { ...openDice(scriptedDice([])), roll: noteSize });
    const throws = sizes.reduce<number[][]>(
      (earlier, length) => earlier.flatMap((faces) => Array.from({ length }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    return throws.map((faces) => rollExpression(die, openDice(scriptedDice(faces))).total);
  });
}

const mean = (values: readonly number[]) => sum(values) / values.length;

export const chanceAtMost = (die: string, most: number) => mean(totalsOf(die).map((total) => Number(total <= most)));

export function chanceOfDoubles(dice: number, sides: number) {
  return 1 - Array.from({ length: dice }, (_, thrown) => 1 - thrown / sides).reduce((all, one) => all * one, 1);
}

type Roll = { table: string; times?: string | number; modifier?: number; without?: string[] };

/** The chance that one of these effects or tables follows, for a player whose choices avoid them. */
export function chanceOf(game: Game, kinds: readonly string[], start: readonly Effect[]) {
  const rolls = new Map<string, number>();

  function missedByRoll({ table: id, times = 1, modifier = 0, without = [] }: Roll) {
    const table = tableOf(game, id);
    const once = remember(rolls, JSON.stringify([id, modifier, without]), () => {
      const rows = totalsOf(table.die).map((total) => rowAt(table, total + modifier));
      return mean(rows.filter((row) => !without.includes(row.id ?? '')).map((row) => missed(row.effects)));
    });
    return mean(totalsOf(times).map((count) => once ** count));
  }

  function missedBy(effect: Effect): number {
    if (kinds.includes(effect.do) || kinds.includes(effect.table as string)) return 0;
    if (effect.do === 'roll') return missedByRoll(effect as Effect & Roll);
    if (effect.do === 'encounter') return missedByRoll({ table: 'wastes' });
    if (effect.do === 'choose') return Math.max(...(effect.options as Option[]).map(({ effects }) => missed(effects)));
    return missed((effect.effects ?? effect.after) as Effect[] | undefined);
  }

  function missed(effects: readonly Effect[] = []): number {
    return effects.reduce((all, effect) => all * missedBy(effect), 1);
  }
  return 1 - missed(start);
}

export const rollsOn = (...tables: string[]) => tables.map((table) => ({ do: 'roll', table }));

export const chanceOfFight = (game: Game, ...tables: string[]) =>
  chanceOf(game, ['creatures', 'strangers', 'rivals'], rollsOn(...tables));
