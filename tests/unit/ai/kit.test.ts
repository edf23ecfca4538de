import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { submit } from '../../../src/battle/battle';
import { victimsOf } from '../../../src/battle/queries/bursts';
import { armOf } from '../../../src/content/arms';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { holding, knowing, yard } from '../support/proofs';
import { stage } from '../support/stage';

/** Ann's orders for one activation, each with the world that it was given in. */
function ordersOf({ battle: start }) {
  const orders = [];
  let battle = { ...start, dice: seededDice('ai') };
  while (battle.world.activation?.fighter === 0 && !battle.pending) {
    const { world } = battle;
    const order = chooseCommand('normal', { world, ruleset: RULESET }, null);
    orders.push({ ...order, world, arm: 'slot' in order ? armOf(world.fighter[0], order.slot).name : undefined });
    battle = submit(RULESET, battle, order).battle;
  }
  return orders;
}
const choiceOf = (game, type) => ordersOf(game).find((order) => order.type === type);
const under = (order) =>
  victimsOf(order.world, order)
    .map((id) => order.world.fighter[id].name)
    .sort();
const rifleman = (at) => ({ at, bs: 4, ...holding('Lasgun') });

describe('normal', () => {
  test('walks up to burn two enemies at once', () => {
    const game = yard({ Ann: { at: 'A3', ...holding('Flamer') }, Bob: { at: 'H3' }, Ben: { at: 'I3' } });
    expect(under(choiceOf(game, 'shootAt'))).toEqual(['Ben', 'Bob']);
  });

  test('lobs a grenade between two enemies, and not on to a friend', () => {
    const thrower = { at: 'A3', bs: 5, ...holding('Stub pistol', 'Frag grenade') };
    expect(under(choiceOf(yard({ Ann: thrower, Bob: { at: 'H2' }, Ben: { at: 'H4' } }), 'shootAt'))).toEqual([
      'Ben',
      'Bob',
    ]);
    const crowded = yard({
      Ann: thrower,
      Amy: { at: 'H2', body: DOWN },
      Ava: { at: 'H4', body: DOWN },
      Abe: { at: 'G3', body: DOWN },
      Bob: { at: 'H3' },
    });
    expect(
      ordersOf(crowded)
        .filter(({ type }) => type === 'shootAt')
        .flatMap(under),
    ).not.toContain('Bob');
  });

  test.each([
    ['slugs at long range', { name: 'Shotgun', with: ['Slugs'] }, {}, 'Shotgun (solid slug)'],
    [
      'a krak missile on a hard target',
      { name: 'Missile launcher', with: ['Frag missile', 'Krak missile'] },
      { t: 8, w: 4, armour: 'Ceramite' },
      'Missile launcher (krak missile)',
    ],
    ['overcharge when low power would not do', 'Plasma gun', { t: 4, w: 3 }, 'Plasma gun (overcharged)'],
  ])('picks %s', (_, weapon, bob, arm) => {
    const game = stage('...#..........', {
      Ann: { at: 'E1', w: 4, t: 5, bs: 4, ...holding(weapon) },
      Bob: { at: 'N1', ...bob },
    });
    game.battle.world.activation = { ...game.battle.world.activation, spent: 4 };
    expect(choiceOf(game, 'shoot').arm).toBe(arm);
  });

  test('shares a burst that would be wasted on one', () => {
    const game = yard({ Ann: { at: 'A3', bs: 5, ...holding('Rotary cannon') }, Bob: { at: 'K3' }, Ben: { at: 'K2' } });
    expect(choiceOf(game, 'shoot').others).toHaveLength(1);
  });

  test('fires both pistols as a Gunslinger, and from the hip to get a shot', () => {
    const pistols = yard({
      Ann: { at: 'A3', ws: 1, ...holding('Laspistol', 'Autopistol'), ...knowing('Gunslinger') },
      Bob: { at: 'H3', ws: 6 },
    });
    expect(choiceOf(pistols, 'shoot').mode).toBe('paired');
    const far = stage('.'.repeat(17), {
      Ann: { at: 'A1', bs: 4, ...holding('Sawed-off shotgun'), ...knowing('Hip Shooting') },
      Bob: { at: 'P1', ws: 0 },
    });
    expect(ordersOf(far).map(({ type }) => type)).toEqual(['move', 'shoot']);
  });

  test('throws smoke when it is pinned in the open', () => {
    const game = stage('.....__________....', {
      Ann: { at: 'C1', ...holding('Smoke bomb') },
      Bob: rifleman('Q1'),
      Ben: rifleman('R1'),
    });
    expect(choiceOf(game, 'shootAt').arm).toBe('Smoke bomb');
  });

  test('sets a charge by an enemy who cannot leave, and walks clear of it', () => {
    const webbed = { t: 9, w: 3, armour: 'Flak', body: { marks: ['webbed'] } };
    const orders = ordersOf(yard({ Ann: { at: 'F3', ...holding('Detpack') }, Bob: { at: 'H3', ...webbed } }));
    expect(orders.map(({ type }) => type)).toEqual(['shootAt', 'move']);
    expect(
      under({ ...orders[0], world: { ...orders[0].world, position: orders[0].world.position.with(0, orders[1].to) } }),
    ).toEqual(['Bob']);
  });

  test('walks over to treat a friend', () => {
    const game = yard({
      Ann: { at: 'A3', gear: ['Medi-pack'], ...knowing('Medic') },
      Amy: { at: 'D3', body: DOWN, ...holding('Boltgun') },
    });
    expect(choiceOf(game, 'treat').target).toBe(1);
  });

  test.each([
    ['hurl-opponent', '.._....', { ...knowing('Hurl Opponent') }, { t: 9, w: 3 }],
    [
      'feint',
      '.......',
      { ws: 4, ...holding('Sword'), ...knowing('Feint') },
      { ...holding('Sword'), ...knowing('Counter Attack') },
    ],
    ['knock-back-skill', '.......', { s: 5, ws: 4, ...holding('Heavy stubber'), ...knowing('Knock Back') }, {}],
  ])('uses %s when it pays', (tactic, plan, ann, bob) => {
    expect(choiceOf(stage(plan, { Ann: { at: 'A1', ...ann }, Bob: { at: 'B1', ...bob } }), 'fight').tactic).toBe(
      tactic,
    );
  });

  test('leaps an obstacle or grapnels up to get at an enemy', () => {
    const brawler = { at: 'A1', i: 6, ws: 6, t: 6, ...holding('Chainsword', 'Grapnel') };
    expect(
      choiceOf(
        stage([...Array(7).fill('..M.........'), '............'].join('/'), {
          Ann: { ...brawler, ...knowing('Leap') },
          Bob: { at: 'L1' },
        }),
        'jump',
      ),
    ).toBeDefined();
    expect(
      choiceOf(stage(['...########<', '___........_'], { Ann: brawler, Bob: { at: 'I1^1' } }), 'jump'),
    ).toBeDefined();
  });
});
