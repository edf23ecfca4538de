import { describe, expect, test } from 'vitest';
import { parseJson } from '../../../src/content/json';
import { findNamed } from '../../../src/content/names';
import { readGang } from '../../../src/gang/readGang';
import { ARMOURY, RULESET } from '../../../src/ruleset/ruleset';
import { STATS } from '../support/fighters';

// Id, cost, hands, short/long, Strength, damage, save modifier, ammo roll, then the rest.
const FIGURES = `
knife 5 1 user 1 0
sword 20 1 user 1 0 parry
axe 20 1 user+1 1 0
club 20 1 user+1 1 0
flail 10 1 user+1 1 0 unparryable clumsy
massive-axe 25 2 user+3 1 0 unwieldy
massive-sword 25 2 user+3 1 0 unwieldy
massive-club 25 2 user+3 1 0 unwieldy
spear 15 1 user 1 0
shield 15 1 user 1 0 shield
wrist-blade 15 0 user 1 0 awkward-parry
poisoned-knife 35 1 user 1 0 toxic
electro-whip 45 1 user 1 0 shock unparryable
chainsword 50 1 user+1 1 -1 parry
chain-axe 60 1 user+2 1 -1
shock-maul 75 1 user+3 1 0 shock
riot-shield 80 1 user+1 1 0 riot-shield
eviscerator 100 2 userx2 1 -2 parry unwieldy
stub-pistol 10 1 0/-1 3 1 0 3+
sawed-off-shotgun 20 1 2/-5 3 1 0 4+ scatter
stub-revolver 25 1 0/-1 4 1 0 3+
autopistol 25 1 1/-2 3 1 0 4+
hand-cannon 30 2 0/-2 5 1 0 4+
laspistol 35 1 1/-2 3 1 0 2+
hellpistol 60 1 0/-1 3 1 -3 4+
bolt-pistol 75 1 0/-1 5 2 -1 6+
plasma-pistol 90 1 0/-2 7 1 -3 4+
stub-carbine 20 2 0/0 3 1 0 3+ rapid
shotgun 25 2 2/-4 3 1 0 4+ rapid scatter knock-back
autogun 50 2 1/0 3 1 0 4+ rapid
lasgun 65 2 1/1 3 1 0 2+ rapid
hellgun 85 2 1/1 3 1 -3 4+ rapid
boltgun 100 2 0/0 5 2 -1 6+ rapid
bolt-action-sniper-rifle 70 2 0/0 3 1 0 4+ headshot telescopic-sight
long-las 105 2 0/0 4 1 0 2+ headshot telescopic-sight
stalker-pattern-boltgun 160 2 0/0 5 2 -1 6+ stalker-headshot telescopic-sight
plasma-gun 140 2 0/0 7 2 -3 4+ rapid
meltagun 200 2 1/-3 8 D6+6 -5 4+
heavy-stubber 120 2 0/0 4 1 0 4+ x3 heavy
rotary-cannon 250 2 0/0 4 2 -1 4+ x4 heavy
heavy-bolter 275 2 0/0 5 3 -2 6+ x3 heavy
autocannon 300 2 0/0 7 2 -3 4+ x2 heavy
lascannon 400 2 0/0 9 6 -8 2+ heavy`;

describe('the core pack', () => {
  test('gives each weapon its printed figures', () => {
    const figuresOf = ({ id, cost, hands, short, long, strength, damage, saveMod, ammo, ...rest }) =>
      [id, cost, hands, ammo && `${short}/${long}`, strength, damage, saveMod, ammo && `${ammo}+`]
        .concat(rest.rapidFire ? 'rapid' : null, rest.sustainedFire && `x${rest.sustainedFire}`, rest.traits)
        .filter((figure) => figure !== null)
        .join(' ');
    expect(ARMOURY.weapons.map(figuresOf)).toEqual(FIGURES.trim().split('\n'));
  });

  test('gives each armour its printed cost and save', () => {
    expect(ARMOURY.armour.map(({ id, cost, save }) => `${id} ${cost} ${save}+`)).toEqual([
      'metal-armour 5 6+',
      'mesh-armour 25 5+',
      'flak-armour 50 4+',
      'carapace-armour 100 3+',
      'ceramite-war-plate 300 2+',
      'power-armour 2000 3+',
    ]);
  });

  test('names only traits that exist', () => {
    const traits = [...ARMOURY.weapons, ...ARMOURY.armour].flatMap((item) => item.traits);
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
    ['skills: "Dodge" cannot be used', { skills: ['Dodge'] }],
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
