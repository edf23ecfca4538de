import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/content/inputError';
import { openDice, scriptedDice, seededDice } from '../../../src/rules/dice';
import { rollExpression } from '../../../src/rules/diceExpression';

test.each([
  ['2d6+3', [4, 5], 12],
  [' D6 × 10 ', [4], 40],
  ['d6x10+5', [2], 25],
  ['(d3+1)*5 − 2D6', [3, 1, 2], 17],
  ['4d6kh3', [1, 6, 3, 5], 14],
  ['2d20kl1', [17, 4], 4],
  ['5d6>=4', [1, 4, 6, 3, 5], 3],
  ['d66', [3, 5], 35],
  ['d%', [88], 88],
  ['d6/2', [5], 3],
])('%s with %j comes to %i', (expression, faces, total) => {
  const dice = openDice(scriptedDice(faces));
  expect(rollExpression(expression, dice).total).toBe(total);
  expect(dice.state().faces).toEqual([]);
});

test.each([
  ['', 'it ends where dice'],
  ['7', 'it has no dice'],
  ['2d6 3', 'two numbers'],
  ['(d6', 'closing bracket'],
  ['201d6', '1 to 200 dice'],
  ['d1', '2 to 1000 sides'],
  ['d6/0', 'divides by 0'],
  ['d6+foo', 'at "foo"'],
  ['d6+'.repeat(100), 'limit of 200 characters'],
])('%j is refused', (expression, cause) => {
  expect(() => rollExpression(expression, openDice(seededDice('a')))).toThrow(cause);
});

test('any text gives a whole number or a reason', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0169ddd+-x/()kh>=% ', '999999') });
  const property = fc.property(text, (expression) => {
    try {
      return Number.isSafeInteger(rollExpression(expression, openDice(seededDice('a'))).total);
    } catch (error) {
      return error instanceof InputError;
    }
  });
  expect(fc.check(property, { seed: 1, numRuns: 2000 }).counterexample).toBeNull();
});
