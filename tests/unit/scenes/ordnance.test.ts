import { expect, test } from 'vitest';
import sprites from '../../../assets/sounds/sprites.json';
import { armsOf } from '../../../src/content/arms';
import { equip } from '../../../src/gang/equip';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { FAMILIES, soundOf } from '../../../src/scenes/effects/weapons/families';
import { deliveryOf, familyOf, payloadOf } from '../../../src/scenes/effects/weapons/ordnance';
import { isWound } from '../../../src/scenes/effects/wounds';
import { STATS } from '../support/fighters';

test.each([
  [['Lasgun'], 'direct', undefined],
  [['Spear'], 'thrown', undefined],
  [['Frag grenade'], 'thrown', 'frag'],
  [['Fire bomb'], 'thrown', 'fire'],
  [['Smoke bomb'], 'thrown', 'smoke'],
  [['Photon flash flare'], 'thrown', 'flash'],
  [['Melta bomb'], 'thrown', 'melta'],
  [['Combi-flamer'], 'direct', 'flame'],
  [['Heavy plasma gun'], 'direct', 'plasma'],
  [['Combi-grenade launcher'], 'shell', 'frag'],
  [['Grenade launcher', 'Plasma grenade'], 'shell', 'plasma'],
  [['Missile launcher', 'Krak missile'], 'rocket', 'krak'],
  [['Missile launcher', 'Frag missile'], 'rocket', 'demolition'],
])('the last arm of %j is shown as %s, with a burst of %s', (weapons, delivery, payload) => {
  const arm = armsOf(equip(ARMOURY, { stats: STATS, weapons })).at(-1);
  expect([deliveryOf(arm), payloadOf(arm)]).toEqual([delivery, payload]);
});

test.each([
  ['acid-spit', 'pistol', 'plasma', 'spit'],
  ['envelop', 'thrown', 'web', 'wings'],
  ['ram', 'thrown', 'blunt', 'crash'],
])('%s has its own look and sound, and is never tossed', (id, kind, family, sound) => {
  const arm = { id, kind, family };
  expect([familyOf(arm), soundOf(familyOf(arm)), deliveryOf(arm)]).toEqual([id, sound, 'direct']);
  expect(soundOf(familyOf({ ...arm, id: 'made-up' }))).toBe(family);
});

test('every family has a sound that is shipped', () => {
  expect(Object.keys(sprites.effects)).toEqual(expect.arrayContaining(Object.keys(FAMILIES).map(soundOf)));
});

const HALE = { state: 'standing', wounds: 2, fleshWounds: 0, marks: [], spent: [] };
const DOWN = { ...HALE, state: 'down', wounds: 0 };

test.each([
  ['a lost wound', HALE, { wounds: 1 }, true],
  ['a flesh wound that uses up a skill', HALE, { fleshWounds: 1, spent: ['true-grit'] }, true],
  ['going Down paralysed', HALE, { state: 'down', marks: ['paralysed'] }, true],
  ['a further hit on a Down fighter', DOWN, {}, true],
  ['catching fire', HALE, { marks: ['burning'] }, false],
  ['a drug that takes a Wound', HALE, { wounds: 1, marks: ['bad-batch'] }, false],
  ['using a spare', HALE, { spent: ['extra-ammo'] }, false],
  ['fleeing', DOWN, { state: 'fled' }, false],
])('whether %s draws blood', (_, before, change, bleeds) => {
  expect(isWound(before, { ...before, ...change })).toBe(bleeds);
});
