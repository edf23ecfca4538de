import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { fighterInTurn, nameOf } from '../../../src/battle/queries/fighters';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

test('as a round begins, the turn is not shown as that of a fighter who is out', () => {
  const { world } = stage(openPlan(14, 5), { Abe: {}, Ann: { at: 'B3' }, Bob: { at: 'G3' } }).battle;
  applyEvent(world, { type: 'roundBegan', round: 2, lost: [1, 0] });
  expect(nameOf(world, fighterInTurn(world))).toBe('Ann');
  applyEvent(world, { type: 'activated', fighter: world.order[2], turn: 2 });
  expect(nameOf(world, fighterInTurn(world))).toBe('Bob');
});
