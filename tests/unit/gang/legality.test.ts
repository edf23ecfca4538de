import { describe, expect, test } from 'vitest';
import { faultsOf, faultText, isBarred, whyNot } from '../../../src/gang/legality';
import { fighterOfProfile, variantsOf } from '../../../src/gang/profiles';
import { MARKET } from '../../../src/ruleset/profiles';
import { freelance, hire } from './hiring';

const faults = (...fighters) => faultsOf(MARKET, { fighters }).map(({ rule, subject }) => `${rule}: ${subject}`);
const ganger = (changes) => hire('ganger', changes);
const gun = (name, ...fittings) => ({ name, with: fittings });
const FOUR = ['Knife', 'Sword', 'Axe', 'Autogun'];
const AMMO = ['Extra ammo', 'Extra ammo', 'Extra ammo'];

test.each([
  ['weapons: Weapons', ganger({ weapons: [...FOUR, 'Club'] }), ganger({ weapons: [...FOUR, 'Frag', 'Grapnel'] })],
  ['armour: Save', ganger({ armour: 'Flak', save: 2 }), ganger({ armour: 'Flak' })],
  [
    'specialist: Flamer',
    hire('heavy', { weapons: ['Flamer'] }),
    ganger({ weapons: ['Flamer'], skills: ['Specialist'] }),
  ],
  ['heavy: Autocannon', ganger({ weapons: ['Autocannon'] }), hire('heavy', { weapons: ['Autocannon'] })],
  ['heavy: Armourer', ganger({ skills: ['Armourer'] }), hire('heavy', { skills: ['Armourer'] })],
  ['heavy: S', freelance({ weapons: ['Autocannon'] }), freelance({ weapons: ['Autocannon'], stats: { s: 4 } })],
  ['leader: LD', ganger({ leader: true }), ganger({ leader: true, stats: { ld: 7 } })],
  [
    'leader: Iron Will',
    ganger({ skills: ['Iron Will'] }),
    hire('squat', { leader: true, skills: ['Iron Will'], experience: 161 }),
  ],
  ['ganger: Fixer', hire('heavy', { skills: ['Fixer'] }), ganger({ skills: ['Fixer'] })],
  [
    'advances: Advances',
    ganger({ stats: { bs: 6 }, skills: ['Dodge'] }),
    ganger({ stats: { bs: 5 }, skills: ['Dodge'] }),
  ],
  [
    'advances: Advances',
    hire('juve', { stats: { bs: 4 }, experience: 10 }),
    hire('juve', { stats: { bs: 4 }, experience: 11 }),
  ],
  ['minimum: WS', ganger({ stats: { ws: 2 } }), freelance({ stats: { ws: 2 } })],
  ['maximum: T', ganger({ stats: { t: 6 } }), ganger({ stats: { t: 5 } })],
  ['strength: Storm bolter', ganger({ weapons: ['Storm bolter'] }), hire('heavy', { weapons: ['Storm bolter'] })],
  [
    'fitting: Silencer',
    ganger({ weapons: [gun('Lasgun', 'Silencer')] }),
    ganger({ weapons: [gun('Autogun', 'Silencer')] }),
  ],
  ['fitting: Solid slug', ganger({ gear: ['Solid slug'] }), ganger({ weapons: ['Shotgun'], gear: ['Solid slug'] })],
  [
    'repeat: Monoweapon',
    ganger({ weapons: [gun('Sword', 'Mono', 'Mono')] }),
    ganger({ weapons: [gun('Sword', 'Mono')] }),
  ],
  [
    'sight: Lasgun',
    ganger({ weapons: [gun('Lasgun', 'Scope', 'Mono sight')] }),
    ganger({ weapons: [gun('Lasgun', 'Scope')] }),
  ],
  [
    'extraAmmo: Extra ammo',
    ganger({ weapons: [gun('Lasgun', ...AMMO), gun('Laspistol', 'Extra ammo')] }),
    ganger({ weapons: [gun('Lasgun', ...AMMO)] }),
  ],
  ['medic: Medi-pack', ganger({ gear: ['Medi-pack'] }), ganger({ gear: ['Medi-pack'], skills: ['Medic'] })],
  ['repairer: Auto repairer', ganger({ gear: ['Auto repairer'] }), hire('heavy', { gear: ['Auto repairer'] })],
  [
    'supply: Missile launcher',
    hire('heavy', { weapons: ['Missile launcher'] }),
    hire('heavy', { weapons: ['Missile launcher', 'Krak missile'] }),
  ],
  ['npc: Slugga', ganger({ weapons: ['Slugga'] }), hire('ork-boyz', { weapons: ['Slugga'] })],
  ['npc: Void armour', ganger({ armour: 'Void armour' }), hire('squat')],
  ['npc: Terror', ganger({ skills: ['Terror'] }), ganger({ skills: ['Killer Reputation'] })],
  ['unknown: Sheet', ganger({ weapons: ['Spoon'] }), ganger({ weapons: ['Spear'] })],
])('%s is a fault until it is mended', (fault, broken, mended) => {
  expect(faults(broken)).toEqual([fault]);
  expect(faults(mended)).toEqual([]);
});

describe('a gang', () => {
  test('has its fourth Heavy at fault', () => {
    const gang = { fighters: ['Ab', 'Bo', 'Cy', 'Di'].map((name) => hire('heavy', { name })) };
    expect(faultsOf(MARKET, gang).map((fault) => faultText(gang, fault))).toEqual([
      'Di: A gang may have only 3 Heavies.',
    ]);
  });

  test('may spend its whole budget and no more', () => {
    const reasons = (budget) =>
      faultsOf(MARKET, { budget, fighters: [ganger(), ganger()] }).map(({ reason }) => reason);
    expect(reasons(80)).toEqual([]);
    expect(reasons(79)).toEqual(['The gang is 1 over its budget of 79 thrones.']);
  });

  test('is barred by a fault only if it has a budget and no leave from a GM', () => {
    const barred = (terms) => {
      const gang = { fighters: [ganger({ weapons: ['Flamer'] })], ...terms };
      return isBarred(gang, faultsOf(MARKET, gang));
    };
    expect([{ budget: 500 }, { budget: 500, allowAnyway: true }, {}].map(barred)).toEqual([true, false, false]);
  });
});

describe('a profile', () => {
  test('is legal as printed, in every variant', () => {
    for (const profile of MARKET.profiles)
      for (const variant of variantsOf(profile))
        expect(faults(fighterOfProfile(profile, variant, { leader: profile.leads }), ganger()), profile.id).toEqual([]);
  });

  test('is held to the rules in whatever is changed', () => {
    expect(faults(hire('bloody-fang-specialist', { weapons: ['Flamer', 'Meltagun'] }))).toEqual([
      'specialist: Meltagun',
    ]);
    expect(faults(hire('ork-nob', { stats: { s: 7 } }))).toEqual(['advances: Advances', 'maximum: S']);
  });
});

describe('whyNot', () => {
  const gang = { budget: 200, fighters: [ganger({ gear: ['Medi-pack'], skills: ['Specialist'] })] };
  const asking = (change, roster = gang) =>
    whyNot(MARKET, roster, 0, { ...roster.fighters[0], ...change }).map(({ rule }) => rule);

  test('gives only the faults that a change would add', () => {
    expect(asking({ weapons: ['Flamer'] })).toEqual([]);
    expect(asking({ weapons: ['Grenade launcher'] })).toEqual([]);
    expect(asking({ weapons: ['Heavy stubber'] })).toEqual(['budget', 'heavy']);
  });

  test('lets a gang that is over its budget spend less', () => {
    const dear = { budget: 50, fighters: [ganger({ armour: 'Carapace' })] };
    expect(asking({ armour: 'Flak' }, dear)).toEqual([]);
    expect(asking({ armour: 'Ceramite' }, dear)).toEqual(['budget']);
  });
});
