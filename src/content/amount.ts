import { expecting } from './plainWords';
import { z } from './zod';

const DICE_EXPRESSION = /^([1-9]?)D([346]|1[02])(?:\+(\d+))?$/;

const asAmount = { error: expecting('a whole number, or dice such as "D6+1"') };

/** A number, or dice such as `D6+6`. */
export const amountSchema = z.union([z.int().min(0), z.string().regex(DICE_EXPRESSION, asAmount)], asAmount);
export type Amount = z.output<typeof amountSchema>;

export function diceOf(amount: Amount): { dice: number; sides: number; bonus: number } {
  if (typeof amount === 'number') return { dice: 0, sides: 6, bonus: amount };
  const [, dice, sides, bonus] = DICE_EXPRESSION.exec(amount) ?? [];
  return { dice: Number(dice || 1), sides: Number(sides), bonus: Number(bonus ?? 0) };
}

export function highest(amount: Amount) {
  const { dice, sides, bonus } = diceOf(amount);
  return dice * sides + bonus;
}

/** For anything written as a number, or as a term with an optional `+n`. */
export function raised(amount: Amount, by: number): Amount {
  if (typeof amount === 'number') return amount + by;
  const [term, bonus = 0] = amount.split('+');
  return by ? `${term}+${Number(bonus) + by}` : amount;
}
