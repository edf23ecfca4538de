import { expect, test } from 'vitest';
import { roundsLeft } from '../../../../src/battle/queries/guns';
import { faultsOf } from '../../../../src/gang/legality';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../../../src/ruleset/books/market';
import { fight, roll } from '../../support/attacks';
import { bred } from '../../support/fighters';
import { stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);

const market = marketOf(books);
const bestiary = market.profiles.filter(({ group }) => ['beastmen', 'chaos-cult', 'eldar'].includes(group));
const gangs = gangFilesOf(books)
  .map(({ value }) => value)
  .filter(({ fighters }) => fighters.some(({ profile }) => bestiary.some(({ id }) => id === profile)));

test('each of the 15 profiles has its own figure, and a place in a legal gang', () => {
  expect(new Set(bestiary.map(({ look }) => look.species)).size).toBe(15);
  const fielded = new Set(gangs.flatMap(({ fighters }) => fighters.map(({ profile }) => profile)));
  expect(bestiary.filter(({ id }) => !fielded.has(id))).toEqual([]);
  expect(gangs.flatMap((gang) => faultsOf(market, gang))).toEqual([]);
});

const exodite = (at) =>
  stage(['..........'], { Ann: bred('exodite', { books, at: 'A1' }), Bob: { at, scores: { pool: 20 } } }, { books });

test('a laser lance fires for (D6 + 5) × D3', () => {
  const game = exodite('J1');
  game.play('Ann shoot Bob 2', [4, 2, 2]);
  expect(game.battle.world.body[1].wounds).toBe(20 - ((2 + 5) * 2 - 3));
});

test('an Exodite’s level with the shuriken pistol is +1 to hit', () => {
  expect(exodite('J1').play('Ann shoot Bob 1', [2])).toContain('Ann hit [2] 3+: miss');
});

test('a laser lance counts its six shots, and still fights when they are gone', () => {
  const game = exodite('J1');
  expect(game.play('Ann shoot Bob 2', [6, 1, 1])).toContain('Ann has 5 Laser lance (blast) left');
  const spent = fight(bred('exodite', { books, jammed: [2], held: [0] }), { books }, { books });
  expect(roll(spent, [3, 4, 1, 1]).lines).toContain('Ann damage [1]: 3');
});

test('a laser lance has six blasts, though the other books are named first', async () => {
  const all = ['necro-99', 'malice', ...books];
  await loadBooks(all);
  const game = stage(
    '.'.repeat(12),
    { Ann: { at: 'A1', weapons: ['Laser lance'] }, Bob: { at: 'H1' } },
    { books: all },
  );
  expect(roundsLeft(game.battle.world, 0, 1)).toBe(6);
  game.play('Ann shoot Bob 1', [1]);
  expect(roundsLeft(game.battle.world, 0, 1)).toBe(5);
});
