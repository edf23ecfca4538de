import { describe, expect, test } from 'vitest';
import { abilityOptions } from '../../../../src/ai/options/abilities';
import { about } from '../../support/lines';
import { field, idOf, marksOf } from './field';

const alight = (mark = 'flamed') => ({ marks: [mark] });
const [NORTH, EAST] = [1, 3];
const bodyOf = (game, name) => game.battle.world.body[idOf(game, name)];

describe('an incendiary', () => {
  const flaming = (faces) => {
    const game = field({ Ann: { at: 'A1', weapons: ['Flamer'] }, Bob: { at: 'D1' } });
    game.play('Ann shootAt D1', [...faces, 6]);
    return bodyOf(game, 'Bob');
  };

  test('sets its victim alight in place of the first wound', () => {
    expect(flaming([1, 6])).toMatchObject({ state: 'standing', wounds: 1, marks: ['flamed'] });
  });

  test('only pins one whom it does not wound', () => {
    expect(flaming([1, 1]).marks).toEqual(['pinned']);
  });

  test('burns to death one whom it takes out', () => {
    expect(flaming([2, 6, 6, 6])).toMatchObject({ state: 'out', marks: ['burnt-to-death'] });
  });
});

describe('one who is alight', () => {
  test('spends its activation staggering, and stops short of an enemy', () => {
    const game = field({ Ann: { at: 'G2' }, Bob: { at: 'C2', body: alight() } });
    expect(about(game.pass('Ann', [EAST, 3]), 'staggers', 'Bob is done')).toEqual([
      'Bob staggers D2 E2 for 2',
      'Bob is done',
    ]);
  });

  const roundWith = (mark, faces) => {
    const game = field({ Ann: { at: 'A1' }, Bob: { at: 'F1', w: 4, i: 4, body: alight(mark) } });
    game.pass('Ann', [NORTH, 1]);
    game.pass('Azz Bzz', faces);
    return bodyOf(game, 'Bob');
  };

  test('takes a wound for each counter, and gains one if the die and counters beat its Initiative', () => {
    expect(roundWith('flamed-2', [3])).toMatchObject({ wounds: 2, marks: ['flamed-3'] });
    expect(roundWith('flamed-2', [2]).marks).toEqual(['flamed']);
  });

  test('is pinned as the last counter goes', () => {
    expect(roundWith('flamed', [3])).toMatchObject({ wounds: 3, marks: ['pinned'] });
  });

  test('burns by these rules whatever lit it', () => {
    const game = field(
      { Ann: { at: 'A1' } },
      ['.F..................', ...Array(8).fill('##..................').with(7, '.'.repeat(20))].join('/'),
    );
    game.play('Ann move C1', [6, 1]);
    expect(marksOf(game, 'Ann')).toEqual(['flamed']);
  });
});

describe('helping hands', () => {
  const rescue = () => field({ Ann: { at: 'A1' }, Azi: { at: 'B1', w: 2, body: alight() }, Bob: { at: 'M1' } });

  test('remove a counter on the victim’s test at +1', () => {
    const game = rescue();
    expect(game.play('Ann ability spreading-fire Azi', [3])).toContain('Ann test [3] ≤3: pass');
    expect(marksOf(game, 'Azi')).toEqual(['pinned']);
  });

  test('catch fire on a 6', () => {
    const game = rescue();
    game.play('Ann ability spreading-fire Azi', [6, NORTH, 1]);
    expect([marksOf(game, 'Ann'), marksOf(game, 'Azi')]).toEqual([['flamed'], ['flamed']]);
  });

  test('are lent by the computer', () => {
    expect(abilityOptions(rescue().table(), 0).map(({ order }) => order.ability)).toEqual(['spreading-fire']);
  });
});
