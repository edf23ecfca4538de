import { expect, test } from 'vitest';
import { Herd, isInHerd } from '../../../src/scenes/acts/herd';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

test('a move that was let go holds up only its own next move and whatever is not a move', async () => {
  const herd = new Herd();
  let arrive = () => {};
  const move = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  herd.release(3, move);
  expect(herd.awaitedBy({ type: 'activated', fighter: 4 })).toEqual([]);
  expect(herd.awaitedBy({ type: 'moved', fighter: 4 })).toEqual([]);
  expect(herd.awaitedBy({ type: 'moved', fighter: 3 })).toEqual([move]);
  expect(herd.awaitedBy({ type: 'shot', fighter: 0, target: 3 })).toEqual([move]);
  arrive();
  await move;
  expect(herd.awaitedBy({ type: 'roundEnded' })).toEqual([]);
});

test.each([
  [7, true, true],
  [6, true, false],
  [7, false, false],
])('%d of a side whose wildness is %s move together: %s', (count, wild, together) => {
  const pack = Array.from({ length: count }, (_, place) => [`B${place}`, { at: `H${place + 1}` }]);
  const { world } = stage(openPlan(8, 8), { Ann: { at: 'A1' }, ...Object.fromEntries(pack) }).battle;
  world.sides[1] = { ...world.sides[1], wild };
  expect(isInHerd(world, 1)).toBe(together);
});
