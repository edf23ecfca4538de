import { expect, test } from 'vitest';
import { Glossary } from '../../../src/orders/reading/Glossary';
import { readOrder } from '../../../src/orders/reading/readOrder';
import { loadBooks } from '../../../src/ruleset/books/library';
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
