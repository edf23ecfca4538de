import { expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { waysToInvoke } from '../../../src/orders/following/abilities';
import { Glossary } from '../../../src/orders/reading/Glossary';
import { readOrder } from '../../../src/orders/reading/readOrder';
import { loadBooks } from '../../../src/ruleset/books/library';
import { RULESET } from '../../../src/ruleset/ruleset';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);
const { world } = stage(
  openPlan(8, 3),
  { Ann: { at: 'A1', skills: ['Pink Fire'] }, Bob: { at: 'D1' } },
  { books },
).battle;
const read = (text) => readOrder(new Glossary(world, []), 0, text);

test.each(['cast pink fire at Bob', 'Pink Fire of Tzeentch on Bob', 'pink Bob'])('"%s" is one ability', (text) => {
  const { steps, fault, remarks } = read(text);
  expect([fault, remarks]).toEqual([undefined, []]);
  expect(steps).toMatchObject([{ deeds: [{ ability: 'pink-fire', target: 1 }] }]);
});

test.each(['doom bolt Bob', 'dance'])('"%s" is refused with the abilities that the fighter has', (text) => {
  expect(read(text).fault).toMatch(/known order.*As things stand it can use Pink Fire of Tzeentch\.$/);
});

test('a power that is aimed through a wall is refused for want of sight', () => {
  const cast = { Ann: { at: 'A1', skills: ['Pink Fire'] }, Bob: { at: 'E1' } };
  const table = stage('..#../..#..', cast, { books }).table();
  expect(waysToInvoke(table, { verb: 'invoke', ability: 'pink-fire', target: 1 })).toBe('Ann cannot see Bob.');
});

test('a magazine that the GM empties can be reloaded', () => {
  const game = stage(openPlan(8, 3), { Ann: { at: 'A1', weapons: ['Laspistol'] }, Bob: { at: 'D1' } }, { books });
  const { battle } = submit(RULESET, game.battle, { type: 'setAmmo', fighter: 0, slot: 0, loaded: false });
  const { steps } = readOrder(new Glossary(battle.world, []), 0, 'reload');
  expect(waysToInvoke({ world: battle.world, ruleset: RULESET }, steps[0].deeds[0])).toMatchObject([
    [{ text: 'Reload the laspistol' }],
  ]);
});
