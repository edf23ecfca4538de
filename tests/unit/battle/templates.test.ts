import { describe, expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { cellsUnder } from '../../../src/board/templates';
import { burstOdds, sharedOdds } from '../../../src/present/guide/odds/areaOdds';
import { fateOf } from '../../../src/rules/body';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { about } from '../support/lines';
import { boardFrom, openPlan } from '../support/plans';
import { holding, yard } from '../support/proofs';
import { expectToFollow } from '../support/sampling';
import { stage } from '../support/stage';

const launcher = (...supplies) => holding({ name: 'Grenade launcher', with: supplies });

function drawn(plan, template, from, to) {
  const { terrain, at } = boardFrom(plan);
  const cells = cellsUnder(terrain, template, at(from), at(to));
  return plan
    .split('/')
    .map((row, y) => [...row].map((symbol, x) => (cells.includes(x + y * row.length) ? '*' : symbol)).join(''));
}

describe('a template', () => {
  test('is a widening cone, or a disc that walls shelter from', () => {
    expect(drawn(openPlan(8, 5), { shape: 'cone', size: 6 }, 'A3', 'H3')).toEqual([
      '........',
      '...***..',
      '.******.',
      '...***..',
      '........',
    ]);
    expect(drawn('...../...../...#./...../.....', { shape: 'blast', size: 2.5 }, 'A1', 'C3')).toEqual([
      '.***.',
      '****.',
      '***#.',
      '****.',
      '.***.',
    ]);
  });

  test('hits friends too, nearest first, and uses the grenade up', () => {
    const game = yard({
      Ann: { at: 'A3', ...holding('Frag grenade', 'Frag grenade') },
      Amy: { at: 'F2' },
      Bob: { at: 'H3' },
      Ben: { at: 'I3' },
    });
    expect(about(game.play('Ann shootAt G3', [4, 1, 1, 1, 1]), 'left', 'caught')).toEqual([
      'Ann has 1 Frag grenade left',
      'Bob is caught: Frag grenade',
      'Amy is caught: Frag grenade',
    ]);
  });

  test('that misses lands D3 cells off, short of a wall, or is lost in a pit', () => {
    const miss = (plan) =>
      about(
        stage(plan, { Ann: { at: 'A1', ...holding('Frag grenade') }, Bob: { at: 'L1' } }).play(
          'Ann shootAt E1',
          [3, 3, 3],
        ),
        'bursts',
      )[0];
    expect(['............', '......#.....', '......__....'].map(miss)).toEqual(
      ['H1', 'F1', 'the pit'].map((place) => `Ann's Frag grenade bursts at ${place}: strayed`),
    );
  });

  test.each([
    ['Frag grenade', 'Ann shootAt L3', 'The frag grenade reaches only 10 cells.'],
    ['Frag grenade', 'Ann shoot Bob', 'The frag grenade must be aimed at a cell.'],
    ['Flamer', 'Ann watch', 'Flames, blasts and throws are too slow for a watch.'],
    ['Flamer', 'Ann shootAt F3', 'Bob is in a melee, and nobody shoots into one.'],
    ['Lasgun', 'Ann shootAt D3', 'The lasgun must be aimed at a fighter.'],
    ['Detpack', 'Ann shootAt C3', 'A charge is placed within arm’s reach.'],
    ['Frag missile', 'Ann shootAt D3', 'Ann has no weapon that fires that way.'],
  ])('with a %s, "%s" is refused', (weapon, order, reason) => {
    expect(yard({ Ann: { at: 'A3', ...holding(weapon) }, Amy: { at: 'G3' }, Bob: { at: 'F3' } }).refusal(order)).toBe(
      reason,
    );
  });

  test('from a hand flamer comes once, and the pistol is no use in a fight', () => {
    const game = yard({ Ann: { at: 'A3', ...holding('Hand flamer') }, Bob: { at: 'H3' } });
    game.play('Ann shootAt C3');
    game.pass('Ann Bob Bea');
    expect(game.refusal('Ann shootAt C3')).toMatch(/out of ammunition/);
  });
});

describe('a launcher', () => {
  test('fires a supply until it rolls a 6, and then still has its others', () => {
    const game = yard({ Ann: { at: 'A3', ...launcher('Frag grenade', 'Krak grenade') }, Bob: { at: 'M1' } });
    expect(about(game.play('Ann shootAt G3 1', [5]), 'ammo', 'left')).toEqual([]);
    game.pass('Bob Bea');
    expect(game.play('Ann shootAt G3 1', [6])).toContain("Ann's Grenade launcher (frag grenade) runs out");
    game.pass('Bob Bea');
    expect([game.refusal('Ann shootAt G3 1'), game.refusal('Ann shoot Bob 2')]).toEqual([
      expect.stringMatching(/out of ammunition/),
      undefined,
    ]);
  });

  test('fires rare grenades one by one', () => {
    const game = yard({ Ann: { at: 'A3', ...launcher('Plasma grenade', 'Plasma grenade') }, Bob: { at: 'M1' } });
    expect(game.play('Ann shootAt G3 1', [5])).toContain('Ann has 1 Grenade launcher (plasma grenade) left');
  });
});

describe('a placed charge', () => {
  test.each([
    ['Melta bomb', 0, 1],
    ['Krak grenade', 1, 1],
    ['Detpack', 0, 2],
  ])('of a %s goes off when the order comes back to its placer', (weapon, slot, rounds) => {
    const game = yard({ Bob: { at: 'M1' }, Ann: { at: 'E3', ...holding(weapon) } });
    game.play('Bob end');
    game.play(`Ann shootAt F3 ${slot}`);
    game.play('Ann move A3');
    expect(about(game.pass(['Bea', ...Array(rounds - 1).fill('Bob Ann Bea')].join(' ')), 'bursts')).toEqual([]);
    expect(game.play('Bob end').slice(-2)).toEqual([expect.stringMatching(/bursts at F3: timed/), 'Ann activates']);
  });

  test('goes off after its placer is gone', () => {
    const game = yard({
      Ann: { at: 'A1', ...holding('Melta bomb') },
      Bob: { at: 'D2', ...holding('Lasgun') },
      Amy: { at: 'B1' },
    });
    game.play('Ann shootAt B1');
    game.play('Ann end');
    game.play('Bob shoot Ann', [4, 4, 6]);
    expect(game.pass('Bob Amy Bea', [1, 1, 1])).toContain('Amy is caught: Melta bomb');
  });
});

describe('a shared burst', () => {
  const gunner = (weapon = 'Heavy stubber') =>
    yard({ Ann: { at: 'A3', ...holding(weapon) }, Bob: { at: 'H3' }, Ben: { at: 'H1' }, Bud: { at: 'K3' } });

  test('deals its shots round, and rolls for ammo after them all', () => {
    expect(
      about(gunner().play('Ann shoot Bob sustained +Ben', [6, 1, 1, 1, 4]), 'shoots', 'hit', 'ammo').map((line) =>
        line.split(/[:[]/)[0].trim(),
      ),
    ).toEqual(['Ann shoots Bob', 'Ann hit', 'Ann hit', 'Ann shoots Ben', 'Ann hit', 'Ann ammo']);
  });

  test("rolls a big shoota's number first", () => {
    expect(
      about(gunner('Big shoota').play('Ann shoot Bob sustained +Ben', [1, 2, 1, 1, 1]), 'shots', 'hit'),
    ).toHaveLength(4);
  });

  test.each([
    ['sustained +Bud', /more than 2 cells/],
    ['single +Ben', /Only sustained/],
    ['sustained +Bob', /twice/],
  ])('refuses %s', (words, reason) => {
    expect(gunner().refusal(`Ann shoot Bob ${words}`)).toMatch(reason);
  });
});

describe('the odds shown for everyone at risk', () => {
  const cast = (weapon) => ({
    Ann: { at: 'A2', w: 2, ...holding(weapon) },
    Amy: { at: 'D2', armour: 'Flak' },
    Bob: { at: 'F2', w: 2, skills: ['True Grit', 'Feel No Pain'] },
    Ben: { at: 'G3', gear: ['Refractor field'] },
  });

  test.each([
    ['Frag grenade', { type: 'shootAt', at: 14 }],
    ['Heavy flamer', { type: 'shootAt', at: 14 }],
    ['Big shoota', { type: 'shoot', mode: 'sustained', target: 2, others: [3] }],
  ])('from a %s are what the battle rolls', (weapon, wish) => {
    const game = stage('..#....../........./......._.', cast(weapon));
    const order = { fighter: 0, slot: 0, ...wish };
    const { casualties } = order.others ? sharedOdds(game.table(), 0, [2, 3], order) : burstOdds(game.table(), order);
    const afters = Array.from(
      { length: 2500 },
      (_, seed) => submit(RULESET, { ...game.battle, dice: seededDice(`${seed}`) }, order).battle.world.body,
    );
    expect(casualties.length).toBeGreaterThan(1);
    for (const { fighter, fates } of casualties)
      expectToFollow(
        afters.map((bodies) => fateOf(game.battle.world.body[fighter], bodies[fighter])),
        Object.entries(fates),
      );
  });
});
