import { describe, expect, test } from 'vitest';
import { about } from '../support/lines';
import { scene } from '../support/scenes';

describe('a door', () => {
  const hall = (door, cast = {}) =>
    scene(
      { Ann: { at: 'B2', weapons: ['Lasgun'] }, Bob: { at: 'H2', weapons: ['Lasgun'] }, ...cast },
      { plan: `..#...../..${door}...../..#.....` },
    );

  test('blocks sight until it is opened, which takes the place of an attack', () => {
    const game = hall('D');
    expect(game.refusal('Ann shoot Bob')).toBe('Ann cannot see Bob.');
    expect(game.play('Ann deed door C2')).toEqual(['Ann does door at C2', 'terrain changes at C2']);
    expect(game.refusal('Ann shoot Bob')).toBe('Ann has already attacked.');
    game.pass('Ann');
    expect(game.refusal('Bob shoot Ann')).toBeUndefined();
  });

  test('opens for one who walks through, at the cost of an extra cell', () => {
    const game = hall('D');
    expect(game.refusal('Ann move C2')).toBe('The door is shut. Open it, or walk right through.');
    expect(game.play('Ann move D2')).toEqual(['terrain changes at C2', 'Ann walks C2 D2 for 3']);
  });

  test('can be shut, unless somebody is in it', () => {
    const game = hall('d');
    game.play('Ann deed door C2');
    game.pass('Ann');
    expect(game.refusal('Bob shoot Ann')).toBe('Bob cannot see Ann.');
    expect(hall('d', { Amy: { at: 'C2' } }).refusal('Ann deed door C2')).toBe('Amy is in the doorway.');
  });
});

describe('cover and structures', () => {
  const behind = (piece, ann, at = 'G1') =>
    scene({ Ann: { at: 'A1', ...ann }, Bob: { at, w: 9 } }, { plan: `.....${piece}..` });
  const pieces = (game) => game.battle.world.terrain.pieces.trim();

  test('a heavy hit destroys the cover that it strikes through, after the save', () => {
    const game = behind('s', { weapons: ['Plasma gun'] });
    expect(game.play('Ann shoot Bob', [4, 1]).slice(0, 4)).toEqual([
      'Ann shoots Bob: Plasma gun, short, cover 1',
      expect.stringContaining(': hit'),
      expect.stringContaining('wound'),
      'terrain changes at F1',
    ]);
    expect(pieces(game)).toBe('r');
  });

  test('a miss, a light gun, a pistol or too stout a piece leaves it', () => {
    for (const [piece, gun, faces] of [
      ['s', 'Plasma gun', [1]],
      ['s', 'Lasgun', [4, 1]],
      ['s', 'Plasma pistol', [4, 1]],
      ['M', 'Plasma gun', [4, 1]],
    ]) {
      const game = behind(piece, { weapons: [gun] });
      game.play('Ann shoot Bob', faces);
      expect(pieces(game), gun).toBe(piece);
    }
  });

  test('a wall can be shot down, and sight and paths follow', () => {
    const game = behind('#', { weapons: ['Meltagun'] }, 'H1');
    expect(game.refusal('Ann shoot Bob')).toBe('Ann cannot see Bob.');
    game.play('Ann deed smash F1', [5]);
    game.pass('Ann');
    expect(game.refusal('Bob move E1')).toBeUndefined();
    game.pass('Bob');
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  });

  test('a watcher holds its fire once the corner that its target leant round is gone', () => {
    const cast = {
      Bob: { at: 'G1', weapons: ['Lascannon'] },
      Bea: { at: 'H1', weapons: ['Lasgun'] },
      Ann: { at: 'A2' },
    };
    const game = scene(cast, { plan: '......../..###.../..###...' });
    game.play('Bob watch');
    game.play('Bea watch');
    expect(about(game.play('Ann move B2', [5, 1]), 'shoots', 'terrain')).toEqual([
      expect.stringContaining('Bob shoots Ann'),
      'terrain changes at C2',
    ]);
  });

  test('a strong enough blade breaks a piece beside it with no roll', () => {
    const game = behind('c', { at: 'E1', weapons: ['Massive axe'] }, 'H1');
    game.play('Ann deed smash F1');
    expect(pieces(game)).toBe('r');
    expect(behind('#', { at: 'E1', weapons: ['Massive axe'] }, 'H1').refusal('Ann deed smash F1')).toBe(
      'That cannot be done there.',
    );
    expect(behind('c', { weapons: ['Massive axe'] }, 'H1').refusal('Ann deed smash F1')).toBe(
      'Ann cannot reach it from here.',
    );
  });

  test('a charge brings down the wall that it is set against', () => {
    const game = behind('#', { at: 'D1', gear: ['Melta bomb'] }, 'H1');
    game.play('Ann shootAt E1');
    expect(about(game.pass('Ann Bob'), 'terrain')).toEqual(['terrain changes at F1']);
  });
});
