import { expect, test } from 'vitest';
import { foresightOf } from '../../../src/ai/hard/foresight';
import { cellNamed } from '../../../src/board/cellNames';
import { eventsOf } from '../../../src/replay/record';
import { recordOf, starterSetup } from '../support/records';
import { stage } from '../support/stage';

const RIFLE = { weapons: ['Lasgun'] };

function perilsOf(plan, fighters) {
  const table = stage(plan, fighters).table();
  return (name) => foresightOf(table, 0).perilAt(cellNamed(table.world.terrain, name));
}

test('hard fears a cell that an enemy could walk round a corner to see', () => {
  const perilAt = perilsOf('................... / ################... / .#################. / .#################.', {
    Ann: { at: 'C1' },
    Bob: { at: 'S4', ...RIFLE },
  });
  expect(perilAt('C1')).toBeGreaterThan(0);
  expect(perilAt('A4')).toBe(0);
});

test('hard minds a gun less when it has another target', () => {
  const [plan, pair] = ['................ / ................', { Ann: { at: 'A1' }, Bob: { at: 'P1', ...RIFLE } }];
  expect(perilsOf(plan, { ...pair, Amy: { at: 'E2' } })('A1')).toBeLessThan(perilsOf(plan, pair)('A1'));
});

test('hard keeps its distance from a friend when the enemy has grenades', () => {
  const perilAt = perilsOf(Array(9).fill('............').join('/'), {
    Ann: { at: 'A5' },
    Amy: { at: 'A1' },
    Bob: { at: 'L5', weapons: ['Frag grenade'] },
  });
  expect(perilAt('A2')).toBeGreaterThan(perilAt('A8'));
});

test.each(['easy', 'hard'])('%s gives only legal commands, and the same battle from the same seed', (ai) => {
  const [first, second] = [0, 1].map(() => eventsOf(recordOf({ setup: starterSetup(ai), seed: ai }).entries));
  expect(first.at(-1).type).toBe('battleEnded');
  expect(second).toEqual(first);
});
