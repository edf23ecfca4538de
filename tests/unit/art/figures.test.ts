import { describe, expect, test } from 'vitest';
import packFile from '../../../assets/packs/hive-ulysses.json';
import { loadoutOf } from '../../../src/art/figures/loadout';
import { striding, through } from '../../../src/art/figures/motions';
import { outfitOf } from '../../../src/art/figures/outfits';
import { DOWN, OUT, standing } from '../../../src/art/figures/poses';
import { distance, skeletonOf } from '../../../src/art/figures/skeleton';
import { touchesBody } from '../../../src/art/figures/touchesBody';
import { drawingOf } from '../../../src/art/figures/weapons/catalogue';
import { packSchema } from '../../../src/content/items';

const pack = packSchema.parse(packFile);
const weapons = pack.weapons.map((weapon) => ({ ...weapon, book: pack.id }));
const armour = pack.armour.map((suit) => ({ ...suit, book: pack.id }));
const kit = (...ids: string[]) => ids.flatMap((id) => weapons.filter((weapon) => weapon.id === id));

describe('drawings', () => {
  test('every weapon in the pack has its own', () => {
    expect(new Set(weapons.map(drawingOf)).size).toBe(weapons.length);
  });

  test.each(['laspistol', 'boltgun', 'lascannon', 'chainsword', 'massive-sword', 'wrist-blade'])(
    'an unknown weapon of the same family and kind as a %s is drawn as one',
    (id) => {
      const [known] = kit(id);
      expect(drawingOf({ ...known, id: 'constructor' })).toBe(drawingOf(known));
    },
  );

  test('every armour in the pack has its own, and so has no armour', () => {
    expect(new Set([null, ...armour].map(outfitOf)).size).toBe(armour.length + 1);
  });

  test('unknown armour is drawn as the kind with the same save', () => {
    expect(outfitOf({ ...armour[1], id: 'chitin' })).toBe(outfitOf(armour[1]));
  });
});

describe('a loadout', () => {
  test.each([
    [
      ['bolt-pistol', 'sword'],
      [1, 0],
    ],
    [
      ['shield', 'laspistol'],
      [1, 0],
    ],
    [
      ['sword', 'axe'],
      [0, 1],
    ],
    [['laspistol'], [undefined, 0]],
    [
      ['wrist-blade', 'autogun'],
      [1, undefined],
    ],
  ])('puts %j in the near and far hand as %j', (ids, hands) => {
    expect(loadoutOf(kit(...ids), [...ids.keys()]).hands.map((item) => item?.index)).toEqual(hands);
  });

  test('slings a long gun only while it is stowed', () => {
    const carried = kit('autogun', 'sword');
    expect(loadoutOf(carried, [1]).slung?.index).toBe(0);
    expect(loadoutOf(carried, [0]).slung).toBeUndefined();
  });
});

describe('a posed fighter', () => {
  const rifleman = loadoutOf(kit('long-las'), [0]);
  const ready = standing(rifleman, 'viper');

  test('keeps both hands on a rifle while running', () => {
    const { arms } = skeletonOf(striding(ready, 0.25, 1), rifleman, 1);
    expect(distance(arms[0].end, arms[1].end)).toBeCloseTo(rifleman.hands[0]?.foregrip ?? 0, 1);
  });

  test('is picked by the body and not by the barrel', () => {
    const skeleton = skeletonOf(ready, rifleman, 1);
    expect([skeleton.head, skeleton.hips].map((point) => touchesBody(skeleton, 1, point))).toEqual([true, true]);
    expect(touchesBody(skeleton, 1, { x: 90, y: -115 })).toBe(false);
  });

  test('passes through only as many poses as a motion has frames', () => {
    const poses = Array.from({ length: 101 }, (_, moment) => through([ready, DOWN, OUT], moment / 100, 6));
    expect(new Set(poses.map((pose) => JSON.stringify(pose))).size).toBe(7);
    expect([poses[0], poses[100]]).toEqual([ready, OUT]);
  });
});
