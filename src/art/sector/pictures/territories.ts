import { steps } from '../../numbers';
import { oval, PALETTE, quad } from '../../paint';
import { HEAP, STRONGBOX } from '../../props/salvage';
import { STILL } from '../../props/still';
import { platform } from '../dome';
import {
  barSign,
  block,
  bulb,
  chimney,
  duct,
  lampPost,
  lattice,
  neon,
  pithead,
  ruin,
  shack,
  smoke,
  spire,
  tank,
} from '../things/buildings';
import { anvil, cot, counter, die, jar, pendant, portal, redCross, relic, shelf } from '../things/furniture';
import { brazier, cart, cog, coins, crate, crystal, fan, GOLD, mushroom, pool, rock, skull } from '../things/objects';
import { local, mirrored } from '../things/people';
import { at, flat, rod, shape, shine } from '../things/thing';
import { paintScene, type Scene } from './scene';

const { rust, teal, oxide, olive, steel, iron, bone, lamp, toxic, girder, hazard, walk, brass } = PALETTE;

export const TERRITORIES: Record<string, Scene> = {
  'chem-pit': {
    light: toxic,
    things: [
      at(-52, -14, tank(18, 48, olive)),
      at(6, 6, pool(58, toxic)),
      duct('M-40,-52h30q10,0 10,10v8', 9, rust),
      neon('M0,-32v36', toxic),
      at(30, 0, smoke(toxic), 1.6),
      at(74, 8, tank(11, 24, hazard)),
      at(-62, 20, jar(toxic), 1.3),
    ],
  },
  'old-ruins': {
    light: '#80a8d0',
    things: [
      at(-36, -8, ruin('#a8a498'), 1.5),
      at(22, -14, tank(9, 66, bone)),
      at(52, -4, tank(9, 38, bone)),
      at(14, 22, HEAP.paint, 0.7),
      at(66, 16, rock(bone), 0.5),
      at(-48, 22, brazier),
    ],
  },
  slag: {
    light: '#ff7028',
    things: [
      at(48, -16, chimney(62)),
      at(-22, -6, rock('#4a4248'), 2.1),
      neon('M-24,-62l6,18l-10,12l12,14l-4,18M-18,-44l20,10l6,20', '#ff6018'),
      at(-20, -26, shine(60, '#ff6018')),
      at(-60, 16, rock('#4a4248'), 0.7),
      at(42, 24, cart('#585058'), 1.2),
    ],
  },
  'mineral-outcrop': {
    light: '#b070ff',
    things: [
      at(0, 4, rock('#5a5870'), 1.7),
      at(-2, -18, crystal('#b878ff'), 1.5),
      at(-54, 14, crystal(walk)),
      at(54, 16, crystal('#ff78d0'), 1.1),
      at(10, 32, crystal(walk), 0.5),
    ],
  },
  settlement: {
    light: lamp,
    things: [
      at(-10, -12, block(42, 54, teal)),
      at(44, -4, block(30, 36, oxide)),
      at(-58, 4, shack(olive, rust), 1.2),
      at(-16, 28, shack(bone, oxide), 1.2),
      at(28, 30, brazier),
      at(58, 20, lampPost()),
    ],
  },
  'mine-workings': {
    light: '#e0a060',
    things: [
      at(-46, -4, rock('#7a6454'), 1.5),
      at(10, -2, pithead, 1.05),
      rod('M-56,22L30,36M-50,16L40,30', steel, 1.4),
      at(-16, 28, cart(GOLD), 1.2),
      at(66, 14, shack(rust, teal)),
    ],
  },
  tunnels: {
    light: '#40c8c0',
    things: [
      at(-58, -2, portal(20, lamp)),
      at(4, 10, portal(40, '#40c8c0')),
      duct('M74,8v-50q0,-12 -12,-12h-12', 8, rust),
      at(-46, 26, local('viper', iron, { species: 'giant-rat' }), 0.3),
    ],
  },
  vents: {
    light: '#90d8ff',
    things: [
      duct('M-62,4v-44q0,-14 14,-14h20', 18, steel),
      duct('M64,6v-30q0,-12 -12,-12h-20', 14, rust),
      shape(quad(-40, -74, 80, 84), iron, 60),
      at(0, -34, fan(29, '#a8e8ff')),
      at(-40, 28, tank(13, 10, steel)),
      at(-40, 16, smoke('#ffffff'), 1.4),
    ],
  },
  homestead: {
    light: '#c0d050',
    things: [
      at(-14, -18, lattice(5, 54, rust)),
      at(-14, -72, fan(11, '#e8f0a0')),
      at(-48, 2, shack(bone, oxide), 1.7),
      at(42, -8, pool(32, '#80b828')),
      at(22, 22, pool(32, '#80b828')),
      ...[-42, -26].map((x) => at(x, 32, mushroom(girder), 0.45)),
    ],
  },
  'water-still': {
    light: walk,
    things: [
      at(-54, -4, tank(20, 46, '#4888b0')),
      at(40, 18, pool(34, '#40b0f0')),
      at(4, 10, STILL.paint, 0.82),
      at(-46, 26, tank(9, 18, teal)),
    ],
  },
  'drinking-hole': {
    light: '#ff60b0',
    things: [
      at(-66, -44, shelf(jar(toxic), jar(lamp), jar(walk))),
      at(52, -58, barSign('#ff4fa8')),
      at(-20, 12, local('firebeard', rust, { mask: 'beard', bulk: 1.2 }), 0.42),
      at(-4, 26, counter(52, oxide)),
      at(24, -2, jar(lamp)),
      at(68, 18, tank(13, 28, rust)),
    ],
  },
  'guilder-contact': {
    light: GOLD,
    things: [
      at(-56, 0, crate(teal), 1.6),
      at(-56, -26, crate(rust), 1.2),
      at(-4, 20, local('guild', '#14a090', { hair: 'hat', mask: 'monocle', back: 'robe', bulk: 1.2 }), 0.54),
      at(56, 12, STRONGBOX.paint),
      at(34, 30, coins),
      at(-46, 26, coins, 0.8),
    ],
  },
  'friendly-doc': {
    light: '#80f0d8',
    things: [
      at(24, -62, redCross),
      at(-46, 16, local('guild', '#e0e8e0', { mask: 'respirator', hair: 'tonsure', back: 'coat' }), 0.5),
      at(26, 24, cot, 1.2),
    ],
  },
  workshop: {
    light: '#ff9838',
    things: [
      at(-40, -48, cog(brass), 1.2),
      at(-4, -66, cog(steel), 0.7),
      at(-62, 12, brazier, 1.5),
      at(46, 16, mirrored(local('krusher', girder, { mask: 'goggles', hair: 'hardhat' })), 0.5),
      at(-12, 26, anvil, 1.3),
    ],
  },
  'gambling-den': {
    light: '#ff5048',
    things: [
      at(0, -70, pendant(lamp)),
      at(0, 26, tank(16, 22, iron)),
      at(0, 2, tank(62, 8, oxide)),
      flat(oval(0, -6, 56, 26), '#1c7848'),
      at(-18, -20, die, 1.2, -0.3),
      at(14, -14, die, 1.2, 0.35),
      at(42, -4, coins, 0.8),
      at(-38, 4, coins, 0.6),
      at(0, -14, shine(70, lamp, 0.3)),
    ],
  },
  'spore-cave': {
    light: '#d060f0',
    things: [
      at(-60, -4, spire(18, 74, '#585068')),
      at(62, -2, spire(16, 60, '#585068')),
      at(0, 6, mushroom('#b048e0'), 2.1),
      at(-50, 20, mushroom('#30c8b8'), 1.1),
      at(46, 24, mushroom('#f06898'), 1.2),
      at(-12, 34, mushroom(toxic), 0.5),
      ...steps(0, 8).map((spore) => at(spore * 22 - 78, -40 - ((spore * 17) % 44), bulb('#f0a0ff', 22), 0.4)),
    ],
  },
  archeotech: {
    light: '#40f0e0',
    things: [
      at(0, 0, portal(38, '#206070')),
      ...[-62, 62].flatMap((x) => [at(x, 8, tank(9, 52, brass)), at(x, -50, bulb('#40f0e0'))]),
      at(0, 22, relic('#40f0e0'), 1.35),
      at(44, 26, skull, 0.5, 0.4),
    ],
  },
};

export function paintTerritory(kind: string, width: number, height: number) {
  const { light, things } = TERRITORIES[kind];
  return paintScene(
    { light, things: [platform(light), ...things] },
    { aside: 106, above: 94, below: 54, horizon: -16 },
    width,
    height,
  );
}
