import { describe, expect, test } from 'vitest';
import { parseJson } from '../../../src/content/json';
import { findNamed } from '../../../src/content/names';
import { readGang } from '../../../src/gang/readGang';
import { ARMOURY, CORE_ITEMS, RULESET } from '../../../src/ruleset/ruleset';
import { STATS } from '../support/fighters';

describe('the core pack', () => {
  test('gives each armour its printed cost and save', () => {
    expect(CORE_ITEMS.armour.map(({ id, cost, save }) => `${id} ${cost} ${save}+`)).toEqual([
      'metal-armour 5 6+',
      'mesh-armour 25 5+',
      'flak-armour 50 4+',
      'carapace-armour 100 3+',
      'ceramite-war-plate 300 2+',
      'power-armour 2000 3+',
      'void-armour 100 3+',
    ]);
  });

  test('names only traits that exist', () => {
    const traits = [
      ...ARMOURY.weapons,
      ...ARMOURY.weapons.flatMap(({ loads }) => loads),
      ...ARMOURY.armour,
      ...ARMOURY.ammo,
      ...ARMOURY.gear,
    ].flatMap((item) => item.traits);
    expect(traits.filter((id) => !RULESET.traits[id])).toEqual([]);
  });

  test('finds every weapon by each of its names, in any case and spacing', () => {
    for (const weapon of ARMOURY.weapons)
      for (const name of [weapon.id, weapon.name, ...weapon.aliases])
        expect(findNamed(ARMOURY.weapons, 'weapon', name.toUpperCase().replaceAll(' ', '-'))).toBe(weapon);
  });
});

describe('a gang file', () => {
  const ann = { name: 'Ann', stats: STATS };
  const read = (fighters, rest = {}) =>
    readGang(ARMOURY, { format: 'hive-ulysses-gang', version: 1, name: 'Rats', fighters, ...rest });

  test('has its kit looked up and its gaps filled', () => {
    expect(read([{ ...ann, weapons: ['bolter'], armour: 'flak' }]).fighters).toMatchObject([
      { role: 'Ganger', leader: false, named: true, weapons: [{ id: 'boltgun' }], armour: { save: 4 } },
    ]);
  });

  test.each([
    ['there is no weapon called "Lasgn"; try "Lasgun"', { weapons: ['Lasgn'] }],
    ['fighters[0] (Ann): weapons: there is no weapon called "Plasma"; try "Plasma pistol"', { weapons: ['Plasma'] }],
    ['fighters[0] (Ann): armour: there is no armour called "Silk"', { armour: 'Silk' }],
    ['skills: there is no skill called "Dodgy"; try "Dodge"', { skills: ['Dodgy'] }],
    ['fighters[0].stats.ld: missing', { stats: { ...STATS, ld: undefined } }],
    ['fighters[0].stats.w: expected a whole number from 1 to 20', { stats: { ...STATS, w: 0 } }],
    ['there is no field called "wepons"', { wepons: [] }],
  ])('is refused with: %s', (message, change) => {
    expect(() => read([{ ...ann, ...change }])).toThrow(message);
  });

  test('may have only one leader', () => {
    const leaders = ['Ann', 'Abe'].map((name) => ({ ...ann, name, leader: true }));
    expect(() => read(leaders)).toThrow('Ann and Abe are both marked as the leader');
  });

  test('must be of our format and version, and not empty', () => {
    expect(() => read([ann], { format: 'hive-ulysses-level' })).toThrow('this is another kind of file');
    expect(() => read([ann], { version: 2 })).toThrow('needs a newer Hive Ulysses');
    expect(() => read([])).toThrow('fighters: must not be empty');
  });

  test('may hold comments and trailing commas, and other slips are given a line and column', () => {
    expect(parseJson('{ "a": [1,], // note\n }')).toEqual({ a: [1] });
    expect(() => parseJson('{\n  "a" 1 }')).toThrow('line 2, column 7: not valid JSON (colon expected)');
  });
});
