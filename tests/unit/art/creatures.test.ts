import { describe, expect, test } from 'vitest';
import { creatureOf } from '../../../src/art/creatures/catalogue';
import { backToFront, cameraOf } from '../../../src/art/creatures/vehicles/solids';
import { block } from '../../../src/art/creatures/vehicles/vehicle';
import { modelOf, type Staging } from '../../../src/art/figures/model';
import { loadoutOf } from '../../../src/art/figures/posing/loadout';
import { striking, through } from '../../../src/art/figures/posing/motions';
import { DOWN, standing } from '../../../src/art/figures/posing/poses';
import { drawingOf } from '../../../src/art/figures/weapons/catalogue';
import { NATURAL } from '../../../src/art/figures/weapons/natural';
import { project } from '../../../src/art/projection';
import { SEATS } from '../../../src/art/seats';
import { bearerOf } from '../../../src/battle/queries/fighters';
import { lookSchema, SPECIES, type Species } from '../../../src/content/look';
import { builtInGangs } from '../../../src/ruleset/catalogue';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { lotOf } from '../../../src/scenes/figures/lots';

const weapon = (id: string) => ARMOURY.weapons.find((each) => each.id === id);
const lookOf = (species?: Species) => ({ ...lookSchema.parse({}), species });
const UNARMED = loadoutOf([], []);
const READY = standing(UNARMED, 'viper');
const [, BLOW] = striking(READY, UNARMED, 0, null);
const { livery } = builtInGangs()[0].value;
const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7];

const posed = (species: Species, pose = READY, staging: Staging = {}, weapons = []) =>
  modelOf({ look: lookOf(species), livery, shape: 'circle', weapons, armour: null }, UNARMED, pose, staging);
const going = (travels?: string) => SPECIES.filter((species) => creatureOf(lookOf(species))?.travels === travels);

describe('a creature', () => {
  test.each([...going(), ...going('flying')])('%s lunges to strike, and lies lower when Down', (species) => {
    expect(posed(species, BLOW).head.x).toBeGreaterThan(posed(species).head.x);
    expect(posed(species, DOWN).chest.y).toBeGreaterThan(posed(species).chest.y);
  });

  test('hovers if it is a bat, a ripperjack or a winged beast', () => {
    expect(going('flying')).toEqual(['carrion-bat', 'ripperjack', 'winged-beast']);
    for (const species of going('flying')) expect(posed(species).chest.y).toBeLessThan(-80);
  });

  test('passes through the gestures between two poses', () => {
    expect(through([READY, DOWN], 0.5, 2).gesture).toMatchObject({ slump: 0.5, death: 0 });
  });

  test('is no taller than its mound while burrowed', () => {
    expect(posed('scrap-worm-matriarch', READY, { buried: 1 }).top).toBeGreaterThan(posed('scrap-worm').top / 2);
  });

  test('has a place for each rider that its species seats, and no more', () => {
    const places = SPECIES.map((species) => new Set(posed(species).seats?.map(({ x, y }) => `${x},${y}`)).size);
    expect(places).toEqual(SPECIES.map((species) => SEATS[species] ?? 0));
  });
});

describe('a weapon', () => {
  const claws = { ...weapon('sword'), id: 'claws' };

  test('that is part of the body has its own icon, and leaves the hand empty', () => {
    expect(drawingOf(claws)).toBe(NATURAL.claws);
    expect(loadoutOf([claws, weapon('club')], [0, 1]).hands.map((item) => item?.index)).toEqual([1, undefined]);
  });

  test('on a beast fires from its own mount, and a bite comes from the mouth', () => {
    const beast = posed('gigantic-beast', READY, {}, [claws, weapon('autocannon'), weapon('heavy-stubber')]);
    expect(beast.tipOf(0)).toEqual(beast.tipOf(null));
    expect(new Set([0, 1, 2].map((slot) => beast.tipOf(slot).y)).size).toBe(3);
  });

  test('on a truck turns without the truck', () => {
    const [left, right] = ([-1, 1] as const).map((trained) =>
      posed('open-topped-truck', READY, { trained }, [weapon('heavy-stubber')]),
    );
    expect(right.tipOf(0).x - left.tipOf(0).x).toBeGreaterThan(100);
    expect(left.seats).toEqual(right.seats);
  });
});

describe('a vehicle', () => {
  test.each(HEADINGS)('points along the floor at heading %i', (heading) => {
    const turn = (heading * Math.PI) / 4;
    const way = project({ x: Math.cos(turn), y: Math.sin(turn), storey: 0 });
    const nose = cameraOf(heading, 0).see([1, 0, 0]);
    expect((nose.x * way.x + nose.y * way.y) / Math.hypot(nose.x, nose.y) / Math.hypot(way.x, way.y)).toBeCloseTo(1);
  });

  test('draws its cab over its load when it comes, and under it when it goes', () => {
    const [cab, load, chassis] = [
      block([0, 9], [0, 9], [5, 9], 'main'),
      block([-9, 0], [0, 9], [5, 9], 'gun'),
      block([-9, 9], [0, 9], [0, 5], 'rubber'),
    ];
    const orders = [0, 4].map((heading) => backToFront([cab, load, chassis], cameraOf(heading, 0)));
    expect(orders).toEqual([
      [chassis, load, cab],
      [chassis, cab, load],
    ]);
  });
});

describe("a fighter's lot", () => {
  const species = [undefined, undefined, 'bike', undefined, undefined, 'ripperjack', 'ripperjack'] as const;
  const world = {
    fighter: species.map((each) => ({ look: lookOf(each) })),
    sides: [{ team: 0 }, { team: 1 }],
    side: [0, 0, 0, 0, 0, 1, 1],
    carrier: [2, null, null, 2, 1, 3, 2],
    body: species.map((_, id) => ({
      state: id === 6 ? 'out' : 'standing',
      marks: id === 3 || id === 6 ? ['enveloped'] : [],
    })),
    hidden: [1],
    props: [
      { kind: 'loot', carrier: 0 },
      { kind: 'cache', carrier: 1 },
    ],
  };
  const lots = species.map((_, id) => lotOf(world, id));
  const who = (field: string) => [...lots.keys()].filter((id) => lots[id][field]);

  test('seats riders by id, and gives no seat on a shoulder or to an enemy', () => {
    expect(lots.map(({ seat }) => seat)).toEqual([0, null, null, 1, null, null, null]);
  });

  test('tells who is unspotted, laden with loot, or alive and enveloped', () => {
    expect([who('unspotted'), who('laden'), who('enveloped')]).toEqual([[1], [0], [3]]);
  });

  test('rests on whoever is at the bottom', () => {
    expect([5, 4, 2].map((id) => bearerOf(world, id))).toEqual([2, 1, 2]);
  });
});
