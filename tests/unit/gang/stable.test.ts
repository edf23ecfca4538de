import { describe, expect, test } from 'vitest';
import { fighterCost } from '../../../src/gang/cost';
import { faultsOf } from '../../../src/gang/legality';
import { parseGang } from '../../../src/gang/readGang';
import { fighterOf, readSheets } from '../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS, writeSheet, writeSheets } from '../../../src/gang/sheets/writeSheet';
import { forGangers, isCreature } from '../../../src/gang/stable/creatures';
import { UPGRADES, withUpgrade } from '../../../src/gang/stable/upgrades';
import { MARKET } from '../../../src/ruleset/profiles';
import { shopOf } from '../../../src/ui/gangs/bench/aisles';
import { masterOf, withAbility, withMaster, withMount, withMountedGun } from '../../../src/ui/gangs/model/stable';
import { hire, profile } from './hiring';

const { search } = shopOf(MARKET);

const cost = (file) => fighterCost(MARKET, file).total;
const reasons = (...fighters) => faultsOf(MARKET, { fighters }).map(({ reason }) => reason);
const ridden = (file) => reasons(hire('ganger'), file);
const gun = (id) => MARKET.weapons.find((weapon) => weapon.id === id);
const armed = (name, ...guns) => guns.map(gun).reduce(withMountedGun, hire(name));
const upgraded = (name, upgrades = UPGRADES) =>
  upgrades.reduce((file, upgrade) => withUpgrade(profile(name), file, upgrade, true), hire(name));

describe('prices', () => {
  test.each([
    ['medium-beast', [50, 60, 80, 110, 150]],
    ['large-beast', [100, 120, 150, 190, 240]],
    ['gigantic-beast', [250, 280, 320, 370, 430]],
  ])('each upgrade of a %s costs 10 more than the last, in any order', (name, totals) => {
    for (const order of [UPGRADES, UPGRADES.toReversed()])
      expect(totals.map((_, count) => cost(upgraded(name, order.slice(0, count))))).toEqual(totals);
    expect(ridden(upgraded(name))).toEqual([]);
  });

  test('a mounted gun costs its price + 10, and twin-linked twice its price + 10', () => {
    const truck = armed('open-topped-truck', 'heavy-stubber');
    const twin = withMount(truck, 1, true);
    expect([truck, twin, withMount(twin, 1, false)].map(cost)).toEqual([230, 350, 230]);
    expect([...ridden(truck), ...ridden(twin)]).toEqual([]);
  });

  test('a tiny beast’s new ability replaces its old one', () => {
    const swooping = withAbility(hire('tiny-beast'), profile('swooping-beast'));
    const venomous = withAbility(swooping, profile('venomous-beast'));
    expect([swooping, venomous].map(cost)).toEqual([30, 40]);
    expect(ridden(venomous)).toEqual([]);
  });
});

describe('legality', () => {
  test.each([
    [hire('bike', { leader: true }), /cannot lead/],
    [hire('bike', { armour: 'Mesh armour' }), /cannot wear armour/],
    [hire('small-beast', { gear: ['Respirator'] }), /cannot use Respirator/],
    [hire('small-beast', { stats: { ws: 4 } }), /WS must be 3/],
    [hire('large-beast', { stats: { ws: 5 } }), /WS must be 4/],
    [hire('large-beast', { stats: { t: 6 } }), /T must be 5/],
    [hire('large-beast', { save: 3 }), /save must be 4\+/],
    [hire('truck', { skills: ['Truck', 'Dodge'] }), /cannot learn Dodge/],
    [hire('truck', { skills: [] }), /must keep Truck/],
    [armed('groundcar', 'lasgun'), /cannot carry Lasgun/],
    [armed('large-beast', 'lasgun', 'lasgun'), /one gun, not 2/],
    [armed('gigantic-beast', 'lasgun', 'lasgun', 'lasgun'), /2 guns, not 3/],
    [hire('large-beast', { weapons: ['Jaws', 'Lasgun'] }), /needs one weapon mount/],
    [hire('large-beast', { weapons: ['Jaws', 'Sword'] }), /cannot be mounted/],
  ])('a creature that breaks a rule is told which (%#)', (file, reason) => {
    expect(ridden(file)).toEqual([expect.stringMatching(reason)]);
  });

  test('somebody must drive, ride or command it, and a Juve may do all but ride', () => {
    const stable = ['bike', 'medium-beast', 'small-beast'].map((name) => hire(name));
    expect(reasons(...stable).join()).toMatch(/drive it.*a rider.*its master/);
    expect(reasons(...stable, hire('juve'))).toEqual(['It needs a rider, and a Juve may not ride a beast.']);
    expect(reasons(...stable, hire('ganger'))).toEqual([]);
  });
});

test('choosing a master moves the beast, and no other beast changes hands', () => {
  const [ann, bob, cat, dog] = ['ganger', 'ganger', 'tiny-beast', 'small-beast'].map((name) => hire(name));
  const { fighters, place } = withMaster([ann, cat, bob, dog], 3, ann);
  expect(fighters.indexOf(dog)).toBe(place);
  for (const pet of [cat, dog]) expect(masterOf(fighters, fighters.indexOf(pet))).toBe(ann);
  expect(masterOf(withMaster(fighters, place, bob).fighters, 3)).toBe(bob);
});

test('a gang file that names a creature’s profile need not name its figure', () => {
  const fighters = [{ ...hire('truck'), look: undefined }];
  const gang = parseGang(MARKET, { format: 'hive-ulysses-gang', version: 1, name: 'Hauliers', fighters });
  expect(gang.fighters[0].look.species).toBe('truck');
});

test('gangers are offered nothing that is a creature’s own', () => {
  expect(['jaws', 'screech', 'vehicle weapon mount'].flatMap(search)).toEqual([]);
  const untabled = forGangers(MARKET).skills.flatMap(({ id, table }) => (table ? [] : id));
  expect(untabled).toEqual(expect.arrayContaining(['fear', 'terror', 'hatred']));
  for (const id of ['bike', 'flying', 'monster', 'trample']) expect(untabled).not.toContain(id);
});

describe('forum sheets', () => {
  const creatures = [
    ...MARKET.profiles.filter(isCreature).map(({ id }) => hire(id)),
    { ...upgraded('large-beast'), name: 'Tusk' },
    { ...withMount(armed('gigantic-beast', 'heavy-stubber', 'flamer'), 1, true), name: 'Hill' },
  ];

  test.each(SHEET_FORMATS)('every creature comes back from %s whole, with its figure', (format) => {
    const { readings, warnings } = readSheets(MARKET, writeSheets(MARKET, creatures, format));
    expect([...warnings, ...readings.flatMap(({ doubts }) => doubts)]).toEqual([]);
    const essence = (file) => ({ ...file, skills: file.skills.length, cost: cost(file) });
    expect(readings.map(fighterOf).map(essence)).toEqual(creatures.map(essence));
  });

  test('a ganger’s fists and bike are notes', () => {
    const text =
      'Name: Vex\nWeapons: Fists, knife\nEquipment: Bike\nSkills: Flying\nWS 3 BS 3 S 3 T 3 W 1 I 3 A 1 LD 7';
    const [{ fighter }] = readSheets(MARKET, text).readings;
    expect(fighter).toMatchObject({ weapons: ['Knife'], skills: [], notes: ['Fists', 'Bike', 'Flying'] });
  });

  test('two sheets of one name are pointed out', () => {
    const sheet = writeSheet(MARKET, hire('ganger', { name: 'Vex' }));
    expect(readSheets(MARKET, `${sheet}\n\n${sheet}`).warnings).toEqual([expect.stringMatching(/both called "Vex"/)]);
  });
});
