import { describe, expect, test } from 'vitest';
import { fighterCost, gangCost } from '../../../src/gang/cost';
import { PLAIN_FIGHTER, STAT_PRICES } from '../../../src/gang/prices';
import { MARKET } from '../../../src/ruleset/profiles';
import { freelance, hire, profile } from './hiring';

const total = (file) => fighterCost(MARKET, file).total;
const bill = (file) => fighterCost(MARKET, file).lines.map(({ name, count, cost }) => `${count} ${name} ${cost}`);

describe('a hired fighter', () => {
  test('pays for the hire, each weapon, fitting and grenade, armour and gear', () => {
    const ganger = hire('ganger', {
      weapons: [{ name: 'Lasgun', with: ['Mono sight', 'Extra ammo', 'Extra ammo'] }, 'Frag grenade', 'Frag grenade'],
      armour: 'Flak',
      gear: ['Respirator'],
    });
    expect(bill(ganger)).toEqual([
      '1 Ganger 40',
      '1 Lasgun 65',
      '1 Mono sight 30',
      '2 Extra ammo 14',
      '2 Frag grenade 40',
      '1 Flak armour 50',
      '1 Respirator 20',
    ]);
    expect(total(ganger)).toBe(259);
    expect(gangCost(MARKET, { fighters: [ganger, hire('juve')] }).total).toBe(279);
  });

  test.each([
    ['Sword', 'Monoweapon', 40],
    ['Heavy stubber', 'Vehicle weapon mount', 130],
    ['Heavy stubber', 'Twin-linked mount', 250],
    ['Grenade launcher', 'Frag grenade', 50],
  ])('%s with %s costs %i', (name, fitting, cost) => {
    expect(total(hire('juve', { weapons: [{ name, with: [fitting] }] }))).toBe(20 + cost);
  });

  test('has its dearest advances free, and pays our price for the rest', () => {
    expect(total(hire('ganger', { stats: { w: 2, t: 4 }, skills: ['Dodge'] }))).toBe(40);
    expect(total(hire('ganger', { stats: { w: 2, t: 4, i: 4 }, skills: ['Dodge'] }))).toBe(40 + STAT_PRICES.i);
  });

  test('gets its starting kit free once, and nothing back for leaving it', () => {
    expect(total(hire('squat'))).toBe(300);
    expect(total(hire('squat', { weapons: ['Boltgun', 'Boltgun'] }))).toBe(400);
    expect(total(hire('squat', { weapons: [], armour: 'Mesh' }))).toBe(325);
  });

  test('does not pay for the Strength of a bionic arm twice', () => {
    expect(total(hire('juve', { gear: ['Bionic arm'] }))).toBe(70);
  });
});

describe('a fighter with no profile', () => {
  test('costs what it would as a hire', () => {
    expect(total(freelance({ stats: { w: 2, t: 4, bs: 4 }, weapons: ['Autogun'] }))).toBe(90);
  });

  test('is priced by the formula if it fits no hire', () => {
    expect(total(freelance({ stats: { bs: 1, w: 4 } }))).toBe(
      PLAIN_FIGHTER.cost - 2 * STAT_PRICES.bs + 3 * STAT_PRICES.w,
    );
    expect(total(freelance({ stats: { ws: 0, bs: 0, s: 1, t: 1, i: 1, ld: 1 } }))).toBeGreaterThan(0);
  });

  test('pays for a save as for the armour that gives it', () => {
    expect(total(freelance({ save: 3 }))).toBe(140);
  });
});

describe('a printed fighter', () => {
  test("costs its body and kit, at its gang's rate", () => {
    const atRate = (rate) => ({ ...MARKET, profiles: [{ ...profile('bloody-fang-ganger'), rate }] });
    const ganger = hire('bloody-fang-ganger');
    const plain = PLAIN_FIGHTER.cost + 65 + 20 + 5;
    expect(fighterCost(atRate(1), ganger).total).toBe(plain);
    expect(fighterCost(atRate(2), ganger).total).toBe(2 * plain);
    expect(fighterCost(atRate(2), { ...ganger, gear: ['Respirator'] }).total).toBe(2 * plain + 20);
  });
});
