import { expect, test } from 'vitest';
import { foresightOf } from '../../../src/ai/hard/foresight';
import { cellNamed } from '../../../src/board/cellNames';
import { lineFrom } from '../../../src/board/lineOfFire';
import { choice } from '../support/choices';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const RIFLE = { weapons: ['Lasgun'] };
const BRAWLER = { weapons: ['Chainsword', 'Axe'], ws: 6, a: 3, s: 4 };
const LONG_YARD = openPlan(24, 5);

const perilIn = (game, name) => foresightOf(game.table(), 0).perilAt(cellNamed(game.battle.world.terrain, name));

test('hard climbs to shoot over light cover', () => {
  const game = stage(['.>.#...#. / ...c...c. / ...#...#.', '__=______ / __=______ / _________'], {
    Ann: { at: 'B1', bs: 4, ...RIFLE },
    Bob: { at: 'I2' },
  });
  const { to, at } = choice('hard', game);
  const { terrain, position } = game.battle.world;
  expect([at, lineFrom(terrain, to, position[1]).cover]).toEqual([expect.stringContaining('^'), 0]);
});

test('hard shoots the gun that could answer before one that is harmless', () => {
  const against = (bob, ben) =>
    choice(
      'hard',
      stage(LONG_YARD, {
        Ann: { at: 'A3', weapons: ['Heavy stubber'] },
        Bob: { at: 'X2', ...bob },
        Ben: { at: 'X4', ...ben },
      }),
    ).against;
  const [sharp, blind] = [4, 1].map((bs) => ({ ...RIFLE, bs, ws: 4 }));
  expect([against(sharp, blind), against(blind, sharp)]).toEqual(['Bob', 'Ben']);
});

test('hard joins its fire to that of a friend who acts next', () => {
  const against = (at) =>
    choice(
      'hard',
      stage([...Array(5).fill('.'.repeat(24))].with(2, `${'.'.repeat(10)}${'#'.repeat(14)}`).join('/'), {
        Ann: { at: 'A3', weapons: ['Heavy stubber'] },
        Amy: { at, bs: 2, ws: 1, weapons: ['Laspistol'] },
        Bob: { at: 'X1' },
        Ben: { at: 'X5' },
      }),
    ).against;
  expect([against('U1'), against('U5')]).toEqual(['Bob', 'Ben']);
});

test('hard picks on the gang that is one loss from a bottle test', () => {
  const against = (lost) =>
    choice(
      'hard',
      stage(
        LONG_YARD,
        {
          Ann: { at: 'A3', bs: 4, weapons: ['Heavy stubber'] },
          ...Object.fromEntries(
            ['Bob', 'Ben', 'Bea', 'Bo', 'Cal', 'Cy', 'Cat', 'Col'].map((name, place) => [
              name,
              { at: name === lost ? undefined : `${'XW'[place >> 2]}${1 + (place % 4)}` },
            ]),
          ),
        },
        { teams: [0, 1, 1] },
      ),
    ).against[0];
  expect([against('Bo'), against('Col')]).toEqual(['B', 'C']);
});

test('hard is more careful of its leader', () => {
  const perilAs = (leader) =>
    perilIn(stage(LONG_YARD, { Ann: { at: 'A3', leader }, Bob: { at: 'X3', ...RIFLE } }), 'A3');
  expect(perilAs(true)).toBeGreaterThan(1.1 * perilAs(false));
});

test('hard knows to the cell how far a charge reaches', () => {
  const game = stage(LONG_YARD, { Ann: { at: 'A1' }, Bob: { at: 'X1', ...BRAWLER } });
  expect(['O1', 'O2', 'N1'].map((cell) => perilIn(game, cell) > 0)).toEqual([true, true, false]);
});

test('one who breaks away fears the enemy whom it has set free, and runs', () => {
  for (const ai of ['normal', 'hard']) {
    const game = stage(LONG_YARD, { Ann: { at: 'L3', ...RIFLE }, Bob: { at: 'M3', ...BRAWLER } });
    game.play('Ann disengage', [1]);
    expect(perilIn(game, 'K3')).toBeGreaterThan(0);
    expect(choice(ai, game).at, ai).toMatch(/^[DE]/);
  }
});

test('a fighter with no shot draws its blade before a charge comes', () => {
  const typeWith = (at) =>
    choice(
      'normal',
      stage('....... / .......', {
        Ann: { at: 'A1', weapons: ['Lasgun', 'Chainsword'], jammed: [0], ws: 3 },
        Bob: { at, ws: 5, a: 2, weapons: ['Axe', 'Club'] },
      }),
    ).type;
  expect(typeWith('G1')).toBe('arm');
});

test('hard sets out for the prize ground while there is still time to reach it', () => {
  const plan = `${'.'.repeat(30)} / ${'#'.repeat(30)} / ${'.'.repeat(30)}`;
  const choiceWith = (roundLimit) =>
    choice('hard', stage(plan, { Ann: { at: 'A1', ...RIFLE }, Bob: { at: 'A3' } }, { prize: ['AD1'], roundLimit }));
  expect(choiceWith(4).at).toBe('I1');
});
