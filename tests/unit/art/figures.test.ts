import { describe, expect, test } from 'vitest';
import { WORN } from '../../../src/art/figures/body/gear';
import { outfitOf } from '../../../src/art/figures/body/outfits';
import { physiqueOf } from '../../../src/art/figures/body/physique';
import { crownOf } from '../../../src/art/figures/heads/catalogue';
import { statureOf } from '../../../src/art/figures/pictures/boardFigure';
import { loadoutOf } from '../../../src/art/figures/posing/loadout';
import { striding, through } from '../../../src/art/figures/posing/motions';
import { DOWN, OUT, standing } from '../../../src/art/figures/posing/poses';
import { skeletonOf } from '../../../src/art/figures/posing/skeleton';
import { touchesBody } from '../../../src/art/figures/posing/touchesBody';
import { drawingOf } from '../../../src/art/figures/weapons/catalogue';
import { distance } from '../../../src/art/geometry';
import { WEAPON_FAMILIES } from '../../../src/content/items';
import { BUILDS, LIVERY_STYLES, lookSchema, wardrobeSchema } from '../../../src/content/look';
import { BATTLE_BOOKS, loadBooks } from '../../../src/ruleset/books/library';
import { marketOf } from '../../../src/ruleset/books/market';
import { ARMOURY } from '../../../src/ruleset/ruleset';

const BOOK_IDS = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(BOOK_IDS);

const { weapons, armour } = ARMOURY;
const kit = (...ids: string[]) => ids.flatMap((id) => weapons.filter((weapon) => weapon.id === id));

describe('drawings', () => {
  test('every weapon in the pack has its own', () => {
    expect(new Set(weapons.map(drawingOf)).size).toBe(weapons.length);
  });

  test.each([
    'laspistol',
    'boltgun',
    'lascannon',
    'chainsword',
    'massive-sword',
    'wrist-blade',
    'power-blade',
    'heavy-flamer',
    'needle-rifle',
    'frag-grenade',
    'frag-missile',
  ])('an unknown weapon of the same family and kind as a %s is drawn as one', (id) => {
    const [known] = kit(id);
    expect(drawingOf({ ...known, id: 'constructor' })).toBe(drawingOf(known));
  });

  test.each(WEAPON_FAMILIES)('an unknown %s pistol has a drawing', (family) => {
    expect(drawingOf({ ...kit('laspistol')[0], id: 'unknown', family })).toBeDefined();
  });

  test('all gear that is drawn is in some pack', () => {
    expect(marketOf(BOOK_IDS).gear.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(WORN)));
  });

  test('a save that comes from no armour is drawn as none', () => {
    expect(outfitOf({ ...armour[1], id: 'tough-hide' })).toBe(outfitOf(null));
  });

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

  test('leaves explosives on the belt', () => {
    const { hands, twoHanded, explosives } = loadoutOf(kit('autogun', 'frag-grenade'), [0, 1]);
    expect([hands[1], twoHanded, explosives.map(({ index }) => index)]).toEqual([undefined, true, [1]]);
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

  const built = (build) => ({ look: lookSchema.parse({ build }), armour: null });
  const posed = (build, pose) => skeletonOf(pose, rifleman, physiqueOf(built(build), pose));

  test.each(BUILDS)('of %s build keeps both hands on a rifle while running', (build) => {
    const { arms } = posed(build, striding(ready, 0.25, 1));
    expect(distance(arms[0].end, arms[1].end)).toBeCloseTo(rifleman.hands[0]?.foregrip ?? 0, 1);
  });

  test.each(BUILDS)('of %s build is picked by the body and not by the barrel', (build) => {
    const skeleton = posed(build, ready);
    const barrel = { x: 100, y: skeleton.arms[0].end.y - 14 };
    const points = [skeleton.head, skeleton.hips, barrel];
    expect(points.map((point) => touchesBody(skeleton, point))).toEqual([true, true, false]);
  });

  test('stands on the floor whatever the length of its legs', () => {
    const ankles = (build) => posed(build, ready).legs.map(({ end }) => end.y);
    expect([ankles('squat'), ankles('ork')]).toEqual([ankles('human'), ankles('human')]);
  });

  test('is shortest as a squat and broadest as an ork', () => {
    const [human, squat, ork] = BUILDS.map((build) => {
      const { head, girth } = posed(build, ready);
      const stature = statureOf(built(build), ready);
      return { height: (crownOf(built(build).look) - head.y) * stature, width: girth * stature };
    });
    expect(squat.height).toBeLessThan(human.height * 0.85);
    expect(ork.width).toBeGreaterThan(Math.max(squat.width, human.width * 1.25));
  });

  test('passes through only as many poses as a motion has frames', () => {
    const poses = Array.from({ length: 101 }, (_, moment) => through([ready, DOWN, OUT], moment / 100, 6));
    expect(new Set(poses.map((pose) => JSON.stringify(pose))).size).toBe(7);
    expect([poses[0], poses[100]]).toEqual([ready, OUT]);
  });
});

test('each livery style has one wardrobe, in a colour of its own', () => {
  const files = import.meta.glob('../../../assets/wardrobes/*.json', { eager: true, import: 'default' });
  const liveries = Object.values(files).map((file) => wardrobeSchema.parse(file).livery);
  expect(liveries.map(({ style }) => style).sort()).toEqual([...LIVERY_STYLES].sort());
  expect(new Set(liveries.map(({ base }) => base)).size).toBe(liveries.length);
});
