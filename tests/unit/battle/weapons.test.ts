import { describe, expect, test } from 'vitest';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { stage } from '../support/stage';

const armed = (weapons, { ann = {}, bob = {}, plan = '........', ...options } = {}) =>
  stage(plan, { Ann: { at: 'A1', weapons, ...ann }, Bob: { at: 'H1', ...bob }, Bea: { at: 'F1' } }, options);

describe('a shot', () => {
  test('reports each die, then the casualty', () => {
    const game = armed(['Boltgun'], { plan: '......c.', bob: { armour: 'Flak' } });
    expect(game.play('Ann shoot Bob', [6, 3, 3, 2, 5, 5])).toEqual([
      'Ann shoots Bob: Boltgun, short, cover 1',
      'Ann hit [6] 4+: hit',
      'Ann wound [3] 3+: pass',
      'Bob save [3] 4+: fail',
      'Ann damage: 2',
      'Bob injury [2] 5+: down',
      'Bob is down',
      'Bob injury [5] 5+: out',
      'Bob is out',
      'Ann ammo [5] 6+: fail',
      "Ann's Boltgun runs out",
      'Bob leaves: out',
    ]);
  });

  test('may be taken at a fighter who is Down', () => {
    expect(armed(['Lasgun'], { bob: { body: DOWN } }).play('Ann shoot Bob', [3, 4, 5])).toContain('Bob is out');
  });

  test('is at −1 in a night battle', () => {
    expect(armed(['Stub carbine'], { conditions: ['night'] }).play('Ann shoot Bob', [4])[1]).toBe(
      'Ann hit [4] 5+: miss',
    );
  });

  test('has its telescopic sight only before a walk', () => {
    const [still, walked] = [armed(['Long-las']), armed(['Long-las'])];
    walked.play('Ann move B1');
    expect(about(still.play('Ann shoot Bob', [1, 1]), 'hit')).toHaveLength(2);
    expect(about(walked.play('Ann shoot Bob', [1]), 'hit')).toHaveLength(1);
    expect(still.refusal('Ann move B1')).toBeUndefined();
  });

  test('that needs 10 is allowed only if a second chance could hit', () => {
    const tryWith = (bs) =>
      stage(
        '..........',
        { Ann: { at: 'A1', bs, weapons: ['Sawed-off shotgun'] }, Bob: { at: 'J1' } },
        { conditions: ['night', 'night', 'night'] },
      ).refusal('Ann shoot Bob');
    expect([5, 6].map(tryWith)).toEqual(['The shot would need 10, and cannot hit.', undefined]);
  });
});

describe('a heavy weapon', () => {
  test('ends the activation when it is fired', () => {
    expect(armed(['Autocannon']).play('Ann shoot Bob 0 sustained', [1, 1]).slice(-2)).toEqual([
      'Ann is done',
      'Bob activates',
    ]);
  });

  test('cannot be fired after a walk, though a sidearm can', () => {
    const game = armed(['Autocannon', 'Laspistol']);
    game.play('Ann move B1');
    expect(game.refusal('Ann shoot Bob 0')).toBe('The autocannon cannot be fired after moving.');
    expect(game.refusal('Ann shoot Bob 1')).toBeUndefined();
  });

  test('can be fired again in the round after a move', () => {
    const game = armed(['Autocannon']);
    game.play('Ann move B1');
    game.pass('Ann Bob Bea');
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  });
});

describe('weapons in hand', () => {
  test.each([
    [[], []],
    [['Lasgun', 'Knife'], [0]],
    [
      ['Sword', 'Lasgun', 'Laspistol', 'Knife'],
      [0, 2],
    ],
    [
      ['Lasgun', 'Knife', 'Wrist-blade'],
      [0, 2],
    ],
  ])('out of %j start as %j', (weapons, held) => {
    expect(armed(weapons).battle.world.arms[0].held).toEqual(held);
  });

  test('can be changed once, even after a walk', () => {
    const game = armed(['Lasgun', 'Knife', 'Laspistol']);
    game.play('Ann move B1');
    expect(game.play('Ann arm [1,2]')).toEqual(['Ann holds Knife and Laspistol']);
    expect(game.refusal('Ann arm [0]')).toBe('Ann has already changed weapons this activation.');
    expect(game.refusal('Ann shoot Bob 0')).toBe('Ann has already changed weapons this activation.');
  });

  test('cannot be changed after an attack', () => {
    const game = armed(['Lasgun', 'Knife']);
    game.play('Ann shoot Bob', [1]);
    expect(game.refusal('Ann arm [1]')).toBe('Ann has already attacked.');
  });

  test('change when a stowed weapon is fired, leaving out any that is empty', () => {
    const game = armed(['Autopistol', 'Lasgun', 'Knife', 'Laspistol'], { ann: { jammed: [0] } });
    expect(game.play('Ann shoot Bob 3', [1])[0]).toBe('Ann holds Knife and Laspistol');
  });

  test('change as part of a charge', () => {
    expect(armed(['Lasgun', 'Knife', 'Axe']).play('Ann charge Bea E1 [1,2]', [2, 2, 3]).slice(0, 4)).toEqual([
      'Ann holds Knife and Axe',
      'Ann charges B1 C1 D1 E1 for 4',
      'Ann charges into Bea',
      'Ann attackDice [2 2]',
    ]);
  });

  test.each(['[0,1]', '[1,2,3]', '[1,1]', '[2,1]', '[4]'])('cannot be %s', (grip) => {
    expect(armed(['Lasgun', 'Knife', 'Axe', 'Wrist-blade']).refusal(`Ann arm ${grip}`)).toBe(
      'Ann cannot hold those weapons together.',
    );
  });
});
