import { expect, test } from 'vitest';
import { equip } from '../../../src/gang/equip';
import { printedSave } from '../../../src/gang/printedSave';
import { variantsOf } from '../../../src/gang/profiles';
import { rankOf } from '../../../src/gang/ranks';
import { MARKET } from '../../../src/ruleset/profiles';
import { hire, profile } from './hiring';

test.each([
  ['Juve', null],
  ['Squat ganger', 3],
  ['Jess', 5],
  ['Big Bob', 6],
  ['Jack', 3],
  ['Stavos Grimm', 2],
  ['Bloody Fang Specialist', 5],
  ['Shadow Gorgons ganger champion', 5],
  ['Krusherz hero', 4],
  ['Skulltakers leader', 3],
  ['Skulltakers ganger', 5],
  ['Lady Diona Thebe', null],
])('%s has the printed save of %s', (name, save) => {
  expect(printedSave(equip(MARKET, hire(name)))).toBe(save);
});

test('no skill or bionic adds to a printed characteristic a second time', () => {
  for (const { id, stats } of MARKET.profiles.filter(({ origin }) => origin === 'printed'))
    expect(equip(MARKET, hire(id)).stats, id).toEqual(stats);
});

test('each "or" in a kit makes variants', () => {
  expect(variantsOf(profile('Bloody Fang ganger')).map(({ name }) => name)).toEqual([
    'Lasgun, Sword',
    'Lasgun, Axe',
    'Shotgun, Sword',
    'Shotgun, Axe',
  ]);
  expect(hire('Bloody Fang hero', { variant: 1 }).weapons).toEqual(['Chainsword', 'Bolt pistol', 'Knife']);
});

test("a launcher comes with its supply, and its bearer's own grenade stays on the belt", () => {
  const { weapons } = equip(MARKET, hire('Special weapons trooper', { variant: 3 }));
  expect(weapons.map(({ name, loads }) => [name, loads.length])).toEqual([
    ['Grenade launcher', 1],
    ['Laspistol', 0],
    ['Frag grenade', 0],
  ]);
});

test.each([
  [0, 'Green Juve'],
  [20, 'Top Juve'],
  [51, 'Ganger rank 3'],
  [100, 'Gang Champion rank 2'],
  [121, 'Gang Champion rank 4'],
  [150, 'Gang Champion rank 5'],
  [400, 'Gang Hero rank 5'],
  [401, 'Mighty Ganger'],
])('%i XP is %s', (experience, rank) => {
  expect(rankOf(experience)).toBe(rank);
});
