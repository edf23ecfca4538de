import { rollMany } from '../../../src/rules/dice';

export const castWith =
  (source) =>
  ({ dice, sides = 6 }) =>
    rollMany(source, dice, sides);
