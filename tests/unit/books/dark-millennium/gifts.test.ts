import { expect, test } from 'vitest';
import { applyEvent } from '../../../../src/battle/applyEvent';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { shot } from '../../support/attacks';
import { stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);

const HALL = ['.'.repeat(30), '.'.repeat(30)].join('\n');
const gifted = (gift, spec = {}) => ({ body: { marks: [gift] }, ...spec });
const duel = (ann, bob, options = {}) =>
  stage(
    HALL,
    { Ann: { at: 'A1', weapons: ['Lasgun'], ...ann }, Bob: { at: 'H1', ...bob }, Bea: { at: 'Z2' } },
    { books, ...options },
  );

test('Weapon Jinx jams the gun on a 6, before any roll to hit', () => {
  const game = duel({}, gifted('weapon-jinx'));
  expect(game.play('Ann shoot Bob', [6])).toContain('Ann test [6] ≤5: fail');
  expect(game.battle.world.arms[0].stalls).toEqual([{ slot: 0, stall: 'jammed' }]);
  expect(duel({}, gifted('weapon-jinx')).play('Ann shoot Bob', [5, 1]).join()).toMatch(/Ann hit \[1\]/);
});

test('Weapon Jinx is named in the working, with the chance of a jam', () => {
  const { reasons } = strikeSheet(shot('Lasgun', { ann: { books }, bob: gifted('weapon-jinx', { books }), books }));
  expect(reasons.slice(-2)).toMatchObject([
    { label: 'Weapon Jinx: jams the gun first', value: 'on 6' },
    { label: 'Weapon jams or runs out', value: '17%' },
  ]);
});

test('Weapon Jinx does not touch its bearer’s own gun', () => {
  expect(duel(gifted('weapon-jinx'), {}).play('Ann shoot Bob', [1]).join()).not.toMatch(/test/);
});

test('Fearful Aura makes a charger test', () => {
  expect(duel({}, gifted('fearful-aura')).play('Ann charge Bob G1', [6, 6])).toContain('Ann fear [6 6] ≤7: fail');
});

test('Freeze Time adds D6 cells as each activation begins', () => {
  const [plain, frozen] = [duel({}, {}), duel({}, gifted('freeze-time'))];
  plain.pass('Ann');
  frozen.pass('Ann', [5]);
  const [usual, longer] = [plain, frozen].map(({ battle }) => battle.world.activation.stride);
  expect([longer.run - usual.run, longer.keeps - usual.keeps]).toEqual([5, 5]);
});

test('Sense Presence finds the unspotted within 25 cells', () => {
  const dress = (world) => applyEvent(world, { type: 'stealthBegan', fighters: [1, 2] });
  const game = stage(
    [`..#${'.'.repeat(27)}`],
    { Ann: gifted('sense-presence', { at: 'B1' }), Bob: { at: 'Z1' }, Bea: { at: 'AB1' } },
    { books, dress },
  );
  game.play('Ann move A1');
  expect(game.battle.world.hidden).toEqual([2]);
});

test('Daemon Shot hits on a 2+ whatever the BS', () => {
  expect(duel(gifted('daemon-shot', { bs: 1 }), {}).play('Ann shoot Bob', [2, 1])).toContain('Ann hit [2] 2+: hit');
});

test('Walk Through Walls crosses two cells of wall, but not three, and leaves the attack', () => {
  const behind = (row) =>
    stage(
      [row],
      { Ann: gifted('walk-through-walls', { at: 'A1', weapons: ['Lasgun'] }), Bob: { at: 'J1' } },
      { books },
    );
  const game = behind('..##......');
  expect(game.play('Ann ability walk-through-walls E1')).toContain('Ann walks A1 B1 C1 D1 E1 for 0');
  expect(game.refusal('Ann move F1')).toBeDefined();
  expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  expect(behind('..###.....').refusal('Ann ability walk-through-walls F1')).toBe('That cannot be done there.');
});

test('Mirror Image breaks from a melee with no roll', () => {
  expect(duel(gifted('mirror-image'), { at: 'B1' }).play('Ann disengage')).toContain('Ann breaks away');
});

test('Bang-Flash blinds or dazzles everyone near its target, but its user', () => {
  const cast = { Ann: gifted('bang-flash', { at: 'A1' }), Bob: { at: 'D1' }, Bea: { at: 'H1' }, Ben: { at: 'I1' } };
  const game = stage(HALL, cast, { books });
  game.play('Ann ability bang-flash Bob', [4, 4, 3]);
  expect(game.battle.world.body.map(({ marks }) => marks)).toEqual([['bang-flash'], ['blinded'], ['dazzled'], []]);
});

test('Daemonic Aura stops a hit on a 4+', () => {
  expect(duel({}, gifted('daemonic-aura')).play('Ann shoot Bob', [5, 4])).toContain('Bob ward [4] 4+: pass');
});
