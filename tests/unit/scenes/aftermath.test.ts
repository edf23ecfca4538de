import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { createWorld } from '../../../src/battle/world';
import { canStand, cellAt, floorAt } from '../../../src/board/terrain';
import { Aftermath } from '../../../src/scenes/effects/floor/Aftermath';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';

function marksOf({ setup, events }) {
  const [world, aftermath] = [createWorld(setup), new Aftermath()];
  return events.flatMap((event) => {
    const { marks } = aftermath.follow(event, world);
    applyEvent(world, event);
    return marks.map((mark) => ({ ...mark, terrain: world.terrain }));
  });
}

const BATTLES = fc
  .sample(arbitraryBattle, { seed: 32, numRuns: 40 })
  .map((battle) => ({ setup: battle.setup, events: eventsOf(stepsOf(battle)) }));

test('marks of every kind are left, and each lies on open, dry floor', () => {
  const marks = BATTLES.flatMap(marksOf);
  expect(new Set(marks.map(({ kind }) => kind))).toEqual(new Set(['brass', 'shell', 'pock', 'scorch', 'blood']));
  const misplaced = marks.filter(({ terrain, spot: { x, y, storey } }) => {
    const cell = cellAt(terrain, Math.floor(x), Math.floor(y), storey);
    return !canStand(terrain, cell) || floorAt(terrain, cell).id === 'sludge';
  });
  expect(misplaced.map(({ kind, spot }) => ({ kind, spot }))).toEqual([]);
});

test('a reload puts every mark back where it was', () => {
  const places = (battle) => marksOf(battle).map(({ terrain: _, ...mark }) => mark);
  for (const battle of BATTLES) expect(places(JSON.parse(JSON.stringify(battle)))).toEqual(places(battle));
});
