import { describe, expect, test } from 'vitest';
import { shotGain } from '../../../../src/ai/scoring/appraisal';
import { catchOf } from '../../../../src/battle/queries/bursts';
import { overwatchChoices } from '../../../../src/battle/queries/charges';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { roll } from '../../support/attacks';
import { about } from '../../support/lines';
import { commandFrom } from '../../support/stage';
import { field, idOf, marksOf, necroShot } from './field';

const PINNED = { marks: ['pinned'] };
const pins = (attack, faces) => roll(attack, faces).bob.marks.includes('pinned');

describe('a shot pins', () => {
  test('on a hit that leaves its target standing, or a miss by 1', () => {
    const attack = necroShot('Stub carbine');
    expect([[4, 1], [3], [2], [4, 4, 3]].map((faces) => pins(attack, faces))).toEqual([true, true, false, false]);
  });

  test('on a miss by 2 if it is Thunderous, but never on a natural 1', () => {
    expect(pins(necroShot('Boltgun'), [2])).toBe(true);
    expect(pins(necroShot('Boltgun', { ann: { bs: 5 } }), [1])).toBe(false);
  });

  test('if either die of an Automatic comes within 2', () => {
    const attack = necroShot('Autogun', { range: 'long', ann: { bs: 2 } });
    expect(
      [
        [3, 1],
        [1, 3],
        [2, 2],
      ].map((faces) => pins(attack, faces)),
    ).toEqual([true, true, false]);
  });

  test('only on a hit if it is thrown', () => {
    expect(pins(necroShot('Krak grenade', { ann: { bs: 4 } }), [3])).toBe(false);
  });

  test('nobody who is mindless', () => {
    expect(pins(necroShot('Stub carbine', { bob: { traits: ['mindless'] } }), [3])).toBe(false);
  });

  test('with a chance that the panel gives exactly', () => {
    // A 3; or a hit that fails to wound, or only grazes.
    const { steps } = strikeSheet(necroShot('Stub carbine'));
    expect(steps.at(-1)).toMatchObject({
      name: 'Pinned',
      chance: expect.closeTo(1 / 6 + (1 / 2) * (1 / 2 + 1 / 12), 12),
    });
  });

  test('which the computer values', () => {
    const game = field({
      Ann: { at: 'A1', weapons: ['Stub carbine'] },
      Bob: { at: 'F1' },
      Bea: { at: 'F2', body: PINNED },
    });
    const situation = { slot: 0, mode: 'single', range: 'short', cover: 0, moved: false };
    const gain = (name) => shotGain(game.table(), 0, idOf(game, name), situation);
    expect(gain('Bob')).toBeGreaterThan(gain('Bea') + 0.02);
  });
});

describe('a pinned fighter', () => {
  test('spends its move on getting up, and may then fire anything but a heavy weapon', () => {
    const game = field({
      Ann: { at: 'A1' },
      Bob: { at: 'F1', s: 4, weapons: ['Heavy stubber', 'Stub pistol'], body: PINNED },
    });
    game.pass('Ann');
    expect(game.refusal('Bob move G1')).toBe('Bob has no movement left.');
    expect(game.refusal('Bob shoot Ann')).toBe('Bob is getting up, and cannot fire the heavy stubber.');
    expect(game.refusal('Bob watch 1')).toBe('Bob has moved, and standing watch takes a whole activation.');
    expect(game.play('Bob shoot Ann 1', [1])).toContain('Bob is done');
    expect(marksOf(game, 'Bob')).toEqual([]);
  });

  test('stops where a watcher’s shot pins it, and stays down until its next activation', () => {
    const game = field({ Ann: { at: 'A1', weapons: ['Stub carbine'] }, Bob: { at: 'F1' } });
    game.play('Ann watch');
    expect(about(game.play('Bob move J1', [4]), 'Bob')).toEqual([
      'Bob walks G1 for 1',
      'Ann shoots Bob on watch: Stub carbine, short, cover 0',
      'Bob is standing, pinned',
      'Bob got pinned from Ann',
      'Bob is done',
    ]);
    expect(marksOf(game, 'Bob')).toEqual(['pinned']);
  });

  test('loses its watch', () => {
    const game = field({ Bob: { at: 'F1', weapons: ['Lasgun'] }, Ann: { at: 'A1', weapons: ['Stub carbine'] } });
    game.play('Bob watch');
    expect(game.play('Ann shoot Bob', [3])).toContain('Bob stops watching');
  });

  test('cannot fire at a charger, and is brought to its feet by one', () => {
    const game = field({ Ann: { at: 'A1' }, Bob: { at: 'D1', weapons: ['Laspistol'], body: PINNED } });
    expect(overwatchChoices(game.table(), idOf(game, 'Bob'))).toEqual([null]);
    game.play('Ann charge Bob C1', [3, 4]);
    expect(marksOf(game, 'Bob')).toEqual([]);
  });
});

test('cover from a blast is judged from its centre', () => {
  const plan = ['......c.............', ...Array(8).fill('.'.repeat(20))].join('/');
  const saveFrom = (at) => {
    const game = field(
      { Ann: { at: 'H8', s: 4, weapons: ['Frag missile', 'Missile launcher'] }, Bob: { at: 'H1' } },
      plan,
    );
    const { attack } = catchOf(
      game.table(),
      commandFrom(game.battle.world, `Ann shootAt ${at} 1`),
      idOf(game, 'Bob'),
      {},
    );
    return attack.volley.strike.save.modifiers.map(({ label }) => label).includes('Light cover');
  };
  expect([saveFrom('F1'), saveFrom('J1')]).toEqual([true, false]);
});

test('a blast pins those just beyond it and those behind a wall, but a thrown one nobody beyond its edge', () => {
  const plan = ['....................', '......#.............', ...Array(7).fill('.'.repeat(20))].join('/');
  const pinnedBy = (weapon, slot) => {
    const game = field({ Ann: { at: 'A2', weapons: [weapon] }, Bob: { at: 'F4' }, Bea: { at: 'F6' } }, plan);
    game.play(`Ann shootAt F2 ${slot}`, [5]);
    return ['Bob', 'Bea'].map((name) => marksOf(game, name).length);
  };
  expect(pinnedBy({ name: 'Grenade launcher', with: ['Frag grenade'] }, 1)).toEqual([1, 0]);
  expect(pinnedBy('Frag grenade', 0)).toEqual([0, 0]);
  const game = field(
    { Ann: { at: 'A2', weapons: ['Frag missile', 'Missile launcher'], s: 4 }, Bob: { at: 'H2' } },
    plan,
  );
  expect(about(game.play('Ann shootAt F2 1', [5]), 'Bob is')[0]).toBe('Bob is standing, pinned');
});
