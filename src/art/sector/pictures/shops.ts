// A shop front is wide, with what matters most in the middle, since a narrow page cuts off its ends.
import { PALETTE } from '../../paint';
import { CAGE_BACK, CAGE_FRONT } from '../../props/cage';
import { HEAP, STRONGBOX } from '../../props/salvage';
import { banner, barSign, crane, tank } from '../things/buildings';
import { anvil, awning, cot, counter, jar, pendant, poster, redCross, relic, shelf } from '../things/furniture';
import { brazier, cart, cog, coins, crate, crystal, GOLD, skull } from '../things/objects';
import { local, mirrored, weapon } from '../things/people';
import { at, group, type Thing } from '../things/thing';
import { paintScene, type Scene } from './scene';

const { rust, teal, oxide, olive, steel, iron, lamp, toxic, walk, brass, hazard } = PALETTE;

const stores = group(at(-16, 0, crate(rust), 1.5), at(24, 2, tank(11, 26, teal)), at(-14, -25, crate(olive), 1.1));
const lamps = (colour: string, ...places: number[]) => places.map((x) => at(x, -78, pendant(colour)));
const rack = (x: number, ...names: string[]) => names.map((name, row) => at(x, -70 + row * 22, weapon(name), 0.5));
const caged = (beast: Thing) => group(CAGE_BACK.paint, at(0, 0, beast, 0.5), CAGE_FRONT.paint);
const jars = shelf(jar(toxic), jar(oxide), jar(walk), jar(lamp));

export const SHOPS = {
  outpost: {
    light: lamp,
    things: [
      ...rack(-72, 'Autogun', 'Shotgun'),
      at(60, -48, jars),
      at(0, 0, local('guild', '#14a090', { hair: 'cap', mask: 'cigar', bulk: 1.25 }), 0.44),
      at(0, 8, counter(96, teal)),
      at(50, -21, coins, 0.7),
      at(0, -82, awning(108, oxide)),
      at(-146, 0, stores),
      at(150, 0, HEAP.paint, 0.8),
      at(226, 0, stores),
      ...lamps(lamp, -140, 140),
    ],
  },
  rare: {
    light: '#b070ff',
    things: [
      ...rack(-76, 'Plasma gun', 'Power sword'),
      at(0, 2, local('gorgon', '#6840a8', { hair: 'hood', mask: 'veil', back: 'cloak' }), 0.46),
      at(0, 8, counter(96, '#483860')),
      at(66, -20, relic(walk), 0.85),
      at(-140, 0, STRONGBOX.paint),
      at(140, 2, crystal('#b878ff')),
      at(186, 2, coins),
      at(-200, 0, stores),
      ...lamps('#c890ff', -140, 150),
    ],
  },
  workshop: {
    light: '#ff8030',
    things: [
      at(-10, -66, cog(brass)),
      at(22, -78, cog(steel), 0.6),
      at(176, 0, mirrored(crane(hazard))),
      at(-66, 2, local('reborn', '#b02820', { hair: 'cowl', mask: 'gasmask', back: 'robe' }), 0.48),
      at(52, -4, mirrored(local('guild', hazard, { species: 'bike' })), 0.5),
      at(-140, 0, HEAP.paint, 0.8),
      at(-210, 0, stores),
      at(220, 2, brazier, 1.3),
      ...lamps(lamp, -120, 96),
    ],
  },
  creatures: {
    light: '#88d040',
    things: [
      at(-86, -6, caged(local('viper', olive, { species: 'wolf-spider' })), 0.66),
      at(150, -6, caged(mirrored(local('viper', olive, { species: 'ripperjack' }))), 0.66),
      at(-8, 2, local('skulltaker', olive, { hair: 'antlers', mask: 'eyepatch', back: 'pelt' }), 0.44),
      at(66, 2, mirrored(local('arbites', steel, { species: 'cyber-mastiff' })), 0.46),
      at(-170, 2, local('viper', iron, { species: 'giant-rat' }), 0.44),
      at(222, 0, stores),
      ...lamps(toxic, -150, 70),
    ],
  },
  weaponsmith: {
    light: '#ff6028',
    things: [
      ...rack(-100, 'Boltgun', 'Lasgun', 'Chainsword'),
      ...rack(100, 'Heavy stubber', 'Flamer', 'Shotgun'),
      at(-16, 2, local('firebeard', oxide, { mask: 'braids', hairColour: '#e06020', bulk: 1.25 }), 0.48),
      at(44, 6, anvil, 1.1),
      at(-160, 2, brazier, 1.5),
      at(214, 0, stores),
      ...lamps(lamp, 48),
    ],
  },
  doc: {
    light: '#60e8d0',
    things: [
      at(40, -66, redCross, 0.9),
      at(-110, -56, jars),
      at(-110, -26, shelf(jar(walk), at(0, -7, skull, 0.5), jar(oxide), jar(toxic))),
      at(-36, 2, local('guild', '#e0e8e0', { mask: 'respirator', hair: 'tonsure', back: 'coat' }, 'Knife'), 0.48),
      at(56, 4, cot, 1.15),
      at(140, 0, tank(15, 58, teal)),
      at(176, 2, tank(11, 40, steel)),
      at(-200, 0, stores),
      ...lamps('#c0fff0', -164, 112),
    ],
  },
  hiring: {
    light: GOLD,
    things: [
      ...[-172, -146, 132, 158].map((x, sheet) => at(x, -56, poster, 1.1, sheet % 2 ? 0.1 : -0.08)),
      at(214, -56, barSign('#ff4fa8'), 0.8),
      at(-84, 2, local('gorgon', '#506880', { hair: 'hat', mask: 'bandana', back: 'coat' }, 'Shotgun'), 0.45),
      at(
        84,
        2,
        mirrored(local('fang', oxide, { hair: 'mohawk', hairColour: '#ff7020', mask: 'jaw' }, 'Chainsword')),
        0.45,
      ),
      at(-4, 4, local('viper', olive, { hair: 'tail', hairColour: '#e8e0d0', mask: 'eyepatch' }, 'Autogun'), 0.47),
      at(-210, 0, stores),
      at(160, 4, brazier, 1.2),
      ...lamps(lamp, -120, 44),
    ],
  },
  quartermaster: {
    light: '#80b8ff',
    things: [
      ...rack(-84, 'Lasgun', 'Lasgun'),
      ...rack(84, 'Boltgun', 'Chainsword'),
      at(0, 0, local('arbites', '#304868', { hair: 'cap', mask: 'eyepatch', back: 'coat' }), 0.46),
      at(0, 8, counter(104, olive)),
      ...[-150, 152].map((x) => at(x, 2, group(at(0, 0, crate(olive), 1.5), at(2, -26, crate(olive), 1.2)))),
      ...[-196, 196].map((x) => at(x, 0, banner('#304868', 76))),
      ...lamps('#b0d8ff', -134, 134),
    ],
  },
  tradeIns: {
    light: '#ffa850',
    things: [
      at(0, -62, weapon('Bolt pistol'), 0.5),
      at(-62, 2, local('fang', rust, { hair: 'mohawk', hairColour: '#40c0a0', mask: 'bandana' }), 0.45),
      at(64, 2, mirrored(local('guild', '#886030', { hair: 'hat', mask: 'cigar', bulk: 1.25 })), 0.45),
      at(0, 8, counter(44, rust)),
      at(0, -21, coins, 0.7),
      at(-140, 0, HEAP.paint, 0.8),
      at(140, -40, jars),
      at(204, 0, stores),
      at(-206, 0, STRONGBOX.paint),
      ...lamps(lamp, -110, 110),
    ],
  },
  trader: {
    light: '#40d8c0',
    things: [
      ...rack(-80, 'Meltagun', 'Needle rifle'),
      at(0, -82, awning(112, teal)),
      at(0, 2, local('guild', '#a82848', { hair: 'hat', mask: 'eyepatch', back: 'cloak' }, 'Laspistol'), 0.46),
      at(72, 2, STRONGBOX.paint),
      at(156, 2, cart(brass), 1.3),
      at(-150, 0, stores),
      at(-206, 2, brazier, 1.3),
      ...lamps('#90ffe8', -140, 140),
    ],
  },
  contracts: {
    light: '#ff6060',
    things: [
      ...[-150, -104, -78, -52, 52, 78, 104, 150].map((x, sheet) =>
        at(x, -44 - 12 * (sheet % 2), poster, 1.15, sheet % 3 ? 0.07 : -0.1),
      ),
      at(0, 4, local('gorgon', '#383040', { hair: 'hood', mask: 'veil', back: 'cloak' }), 0.47),
      at(-80, 6, coins),
      at(120, 4, brazier, 1.2),
      at(-204, 0, stores),
      at(208, -56, barSign(hazard), 0.8),
      ...lamps(lamp, -126, 126),
    ],
  },
} satisfies Record<string, Scene>;
export type Shop = keyof typeof SHOPS;

export const paintShop = (shop: Shop, width: number, height: number) =>
  paintScene(SHOPS[shop], { aside: 110, above: 98, below: 10, horizon: -12 }, width, height);
