// What stands under each dome. A landmark is large and central, since a dome on the map is only some 70 pixels wide.
import { steps } from '../numbers';
import { oval, PALETTE, quad } from '../paint';
import {
  banner,
  barSign,
  block,
  bulb,
  chimney,
  crane,
  cupola,
  duct,
  lampPost,
  lattice,
  neon,
  pithead,
  ruin,
  shack,
  spire,
  stripes,
  tank,
} from './things/buildings';
import {
  barge,
  brazier,
  cart,
  cog,
  crate,
  crystal,
  fan,
  fire,
  GOLD,
  mushroom,
  pool,
  rock,
  scrapGrimm,
  skull,
} from './things/objects';
import { at, flat, group, lettering, rod, shape, shine, type Thing } from './things/thing';

const { rust, teal, oxide, olive, steel, iron, bone, toxic, danger, girder, hazard, walk, ink } = PALETTE;
const [CONCRETE, SLATE, SAND, PINK] = ['#8d9a9c', '#5c7492', '#c2a070', '#ff4fa8'];

export interface Town {
  /** On the map. */
  radius: number;
  light: string;
  /** Its roof has fallen in. */
  broken?: true;
  things: Thing[];
}

const raceFlag = group(
  rod('M0,0v-52', steel, 2),
  shape(quad(0, -52, 28, 21), '#f4f0e0', 90),
  flat(
    steps(0, 6)
      .map((cell) => quad((cell % 2) * 14 + (cell === 2 || cell === 3 ? 7 : 0), -52 + Math.floor(cell / 2) * 7, 7, 7))
      .join(''),
    ink,
  ),
);

/** The four districts of the Circuit are alike but for their colours and what stands in the middle. */
const cirset = (light: string, colour: string, middle: Thing): Town => ({
  radius: 36,
  light,
  things: [
    at(-42, -12, block(28, 58, SLATE)),
    at(44, -12, block(28, 50, colour)),
    middle,
    at(-66, 10, block(24, 28, colour)),
    at(62, 14, raceFlag),
    at(-28, 26, shack(CONCRETE, oxide)),
    at(26, 26, block(24, 18, SAND)),
  ],
});

const keep = (x: number, y: number, height: number) =>
  at(
    x,
    y,
    group(
      tank(15, height, CONCRETE),
      at(0, -height, shape('M-18,4v-15h7v6h7v-6h8v8l6,2l8,-3v8q-18,14 -36,0Z', CONCRETE, 18)),
      flat(quad(-3, 16 - height, 5, 14), ink),
    ),
  );

const goldTower = (x: number, y: number, width: number, height: number) =>
  at(x, y, group(block(width, height, '#e4cf9c', 0.9), at(0, -height, cupola(width * 0.62, GOLD))));

export const TOWNS: Record<string, Town> = {
  farville: {
    radius: 33,
    light: '#ff9a40',
    things: [
      at(-46, -8, shack(SAND, oxide)),
      at(50, -6, tank(16, 34, teal)),
      at(0, -2, group(lattice(11, 66, girder), at(0, -62, shack(rust, oxide, 1)), at(-8, -72, bulb('#fff0b0', 70)))),
      at(-56, 14, shack(olive, steel)),
      at(44, 20, shack(rust, teal)),
      ...steps(-36, 30, 9).map((x) => at(x, 38 - Math.abs(x) / 12, shape('M-4,0v-17l4,-7l4,7v17Z', rust, 6))),
    ],
  },
  'north-cirset': cirset(
    '#4fc3f0',
    teal,
    at(
      0,
      2,
      group(
        block(40, 44, CONCRETE),
        at(2, -44, block(28, 28, oxide)),
        at(0, -72, block(17, 20, teal)),
        at(0, -100, bulb(danger)),
      ),
    ),
  ),
  'east-cirset': cirset(
    '#ff5a40',
    oxide,
    at(0, 2, group(block(38, 68, '#9a6a60'), at(0, -68, banner(danger, 36)), at(-14, -30, skull, 0.8))),
  ),
  'south-cirset': cirset(
    '#40e0b0',
    olive,
    at(0, 2, group(lattice(14, 56, steel), at(0, -54, tank(25, 28, teal)), at(0, -82, spire(26, 22, oxide)))),
  ),
  'west-cirset': cirset(
    '#ffa050',
    rust,
    group(at(-12, -8, chimney(88)), at(12, -4, chimney(72)), at(0, 8, block(40, 32, oxide, 1))),
  ),
  solstar: {
    radius: 30,
    light: '#ffd860',
    things: [
      at(-50, -4, block(26, 36, bone)),
      at(50, -4, block(26, 32, SAND)),
      at(0, 6, group(block(34, 30, bone), at(0, -30, lattice(5, 30, GOLD)))),
      at(
        0,
        -72,
        group(
          ...steps(0, 12).map((ray) => at(0, 0, shape('M-6,-16L0,-35L6,-16Z', GOLD), 1, (ray * Math.PI) / 6)),
          shape(oval(0, 0, 18), '#fff0a0', 60),
          shine(90, GOLD),
        ),
      ),
      at(-42, 26, brazier),
      at(42, 26, brazier),
    ],
  },
  'little-gelt': {
    radius: 32,
    light: '#d080ff',
    things: [
      at(-44, -8, block(28, 50, SLATE)),
      at(46, -8, block(28, 42, oxide)),
      at(0, 0, lattice(7, 56, steel)),
      at(
        0,
        -72,
        group(
          shape('M-28,-24h56v28q-4,18 -28,26q-24,-8 -28,-26Z', '#2a2050'),
          lettering('88', 44, '#ffe680'),
          shine(70, PINK, 0.5),
        ),
      ),
      at(-58, 16, shack(SAND, teal)),
      at(56, 18, shack(teal, rust)),
      at(-18, 26, shack(rust, olive)),
      at(20, 30, shack(CONCRETE, PINK)),
    ],
  },
  gelttown: {
    radius: 47,
    light: '#ffc030',
    things: [
      goldTower(-36, -20, 18, 58),
      goldTower(38, -20, 18, 54),
      goldTower(-68, -2, 20, 34),
      goldTower(68, -2, 20, 32),
      at(0, 4, block(54, 30, '#d8b878', 1)),
      goldTower(0, -26, 34, 38),
      goldTower(-42, 24, 20, 18),
      goldTower(42, 24, 20, 18),
      at(0, 34, shack(bone, '#14a090', 1), 0.8),
      at(0, -70, shine(80, GOLD, 0.45)),
    ],
  },
  scrapton: {
    radius: 31,
    light: '#f08040',
    things: [
      at(-34, -6, crane(hazard)),
      at(48, -14, cog(rust), 1.3),
      at(22, 6, block(32, 30, rust)),
      at(24, -22, shack(teal, oxide), 1, 0.12),
      at(20, -48, shack(olive, steel), 0.8, -0.14),
      at(-58, 16, rock(rust)),
      at(-18, 26, shack(oxide, teal), 1.1, -0.08),
      at(52, 24, cog(steel), 0.6),
      at(24, 32, brazier),
    ],
  },
  'grim-town': {
    radius: 34,
    light: '#70b8d8',
    things: [
      at(-54, -6, block(28, 42, oxide)),
      at(58, -2, block(26, 32, SLATE)),
      at(0, 18, block(36, 12, CONCRETE)),
      at(-2, 8, scrapGrimm),
      at(-52, 22, shack(SAND, teal)),
      at(46, 28, brazier),
    ],
  },
  gammerville: {
    radius: 34,
    light: '#70e090',
    things: [
      at(-40, -8, group(tank(20, 52, teal), at(0, -52, cupola(20, steel)))),
      at(22, -4, block(42, 62, olive)),
      at(24, -78, fan(17, '#b0ffc0')),
      duct('M-40,-30h20v34', 7, girder),
      at(-56, 18, shack(SAND, oxide)),
      at(62, 14, shack(teal, rust)),
      at(-6, 30, shack(bone, teal)),
      at(30, 32, crate(rust)),
    ],
  },
  'ulysses-arse': {
    radius: 28,
    light: '#a0e0ff',
    things: [
      at(-50, -4, crystal('#a8e0ff'), 1.4),
      at(54, 0, crystal('#a8e0ff'), 1.2),
      at(-20, -2, group(tank(25, 30, SLATE), at(0, -30, cupola(25, '#e0eef4')))),
      at(24, 6, group(tank(25, 30, SLATE), at(0, -30, cupola(25, '#e0eef4')))),
      at(-32, 26, shack(rust, '#e0eef4')),
      at(28, 32, brazier),
    ],
  },
  'throne-city': {
    radius: 42,
    light: '#ff4030',
    things: [
      ...[-38, 38].map((x) => at(x, -14, group(block(22, 58, SLATE), at(0, -58, spire(13, 28, steel))))),
      at(
        0,
        2,
        group(
          block(42, 62, '#7a5a60'),
          at(0, -62, spire(22, 52, danger)),
          at(0, -18, shape('M-13,-28h26v44l-13,-9l-13,9Z', '#d02020')),
          at(0, -30, skull, 0.7),
        ),
      ),
      at(-66, 8, block(24, 30, oxide)),
      at(66, 8, block(24, 34, CONCRETE)),
      at(-36, 28, block(22, 16, steel)),
      at(34, 30, banner(danger, 40)),
      at(0, 36, brazier),
    ],
  },
  'madleys-mope': {
    radius: 29,
    light: '#7868e8',
    things: [
      at(-46, -4, block(28, 34, SLATE, 0.15)),
      at(48, 0, shack(iron, SLATE)),
      at(0, 8, block(44, 34, '#6a5a80', 0.3)),
      at(2, -62, barSign(PINK), 1.3, 0.16),
      at(-44, 24, shack(iron, teal)),
      at(44, 28, lampPost(walk)),
    ],
  },
  grimfall: {
    radius: 30,
    light: '#b09088',
    broken: true,
    things: [
      at(-42, -4, ruin(CONCRETE), 1.3),
      at(46, -2, ruin(oxide), 1.1),
      at(0, 16, rock(iron), 1.1),
      rod('M0,0v-80M-22,-56h44', rust, 7),
      at(0, -58, skull, 1.1),
      at(-46, 26, brazier),
      at(44, 24, shack(SAND, teal)),
    ],
  },
  'atro-city': {
    radius: 38,
    light: '#f06030',
    broken: true,
    things: [
      keep(-36, -14, 74),
      at(28, -44, fire, 1.2),
      at(4, 0, ruin('#9a9490'), 1.9),
      keep(-62, 10, 42),
      keep(60, 10, 54),
      at(-36, -82, banner('#70486a', 26), 1, -0.25),
      at(-22, 32, rock(CONCRETE), 0.6),
      at(28, 32, fire, 0.5),
    ],
  },
  scumtown: {
    radius: 29,
    light: '#b0c030',
    things: [
      at(-40, -4, block(28, 44, olive, 0.3), 1, -0.12),
      at(52, 0, shack(rust, iron)),
      rod('M8,6v-92h38M8,-66l20,-20', rust, 5),
      rod('M42,-86v18', bone, 1.5),
      at(42, -58, skull, 0.9),
      at(-54, 20, shack(iron, oxide)),
      at(30, 24, pool(24, toxic)),
      at(-10, 24, shack(oxide, olive), 1.1, 0.1),
    ],
  },
  'sludge-harbour': {
    radius: 36,
    light: '#88e030',
    things: [
      at(-44, -10, block(30, 46, teal)),
      at(34, 12, pool(52, '#68c020')),
      at(-2, -8, crane(girder), 1.15),
      at(38, 20, barge),
      at(-62, 14, shack(rust, steel)),
      at(-30, 32, mushroom('#e0a040'), 0.7),
    ],
  },
  'martyr-town': {
    radius: 31,
    light: '#ffb878',
    things: [
      at(-48, -2, rock('#8a7060'), 1.3),
      at(0, 0, pithead, 1.2),
      at(56, 4, block(26, 34, oxide)),
      at(-46, 20, shack(SAND, rust)),
      at(4, 34, cart(GOLD)),
      at(44, 28, brazier),
    ],
  },
  reliance: {
    radius: 36,
    light: '#50d0d0',
    things: [
      at(0, -14, block(28, 40, SLATE)),
      rod('M-70,4a70,96 0 0 1 140,0', '#b8c4c4', 15),
      neon('M-70,4a70,96 0 0 1 140,0', walk),
      at(-34, 6, block(26, 28, SAND)),
      at(36, 8, tank(15, 28, teal)),
      at(-56, 22, shack(olive, steel)),
      at(0, 26, shack(bone, oxide)),
      at(48, 26, shack(rust, teal)),
    ],
  },
  plosper: {
    radius: 29,
    light: '#7090a8',
    things: [
      ...[-46, -16, 14, 44].map((x) => at(x, 0, tank(8, x > 40 ? 34 : 60, bone))),
      shape('M-60,-58v-10L0,-96l16,9l-4,9l14,8v12Z', SAND, 70),
      at(-46, 24, shack(iron, SLATE, 0.3)),
      at(46, 26, rock(bone), 0.6),
      at(4, 32, lampPost()),
    ],
  },
  'freedom-lift': {
    radius: 31,
    light: '#d8f4ff',
    things: [
      at(-56, 0, tank(15, 36, steel)),
      at(56, 0, block(24, 30, teal)),
      flat(quad(-20, -160, 40, 170), '#e8faffb0'),
      at(-24, 10, lattice(6, 168, hazard)),
      at(24, 10, lattice(6, 168, hazard)),
      at(0, -164, stripes(66, 11)),
      rod('M-5,-152v90M5,-152v90', iron, 1),
      at(0, -40, block(26, 30, bone, 1)),
      at(0, -110, shine(80, walk, 0.6)),
      at(0, 10, stripes(66, 11)),
      at(-46, 28, crate(girder)),
      at(46, 26, crate(teal)),
    ],
  },
};
