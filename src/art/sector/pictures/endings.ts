import type { Appearance } from '../../figures/appearance';
import { PALETTE, path, ramp } from '../../paint';
import { HEAP, STRONGBOX } from '../../props/salvage';
import { steps } from '../../terrain/space';
import { banner, block, bulb, lattice, ruin, smoke } from '../things/buildings';
import { counter } from '../things/furniture';
import { brazier, coins, fire, GOLD, rock, skull } from '../things/objects';
import { figure, local, mirrored, weapon } from '../things/people';
import { at, flat, group, rod, shine, type Thing } from '../things/thing';
import { paintScene, type Scene } from './scene';

const { hazard, iron, oxide, rust, teal, steel } = PALETTE;
/** Where each stands, with the leader first. */
const STANCES = [
  [0, 0, 0.56],
  [-62, -6, 0.48],
  [64, -6, 0.48],
  [-116, -8, 0.44],
  [118, -8, 0.44],
];

const daylight: Thing = (brush) =>
  path(brush, 'M-70,-400h140V-170L170,-10H-170L-70,-170Z', ramp(brush, 0, -170, 0, 0, ['#fff6d8e0', '#ffd87020']));

/** The gang on the deck of the lift, under the light from above. */
function won(fighters: readonly Appearance[], colour: string): Scene {
  const gang = fighters.slice(0, STANCES.length).map((fighter, rank) => {
    const [x, y, size] = STANCES[rank];
    return at(x, y, x < 0 ? mirrored(figure(fighter)) : figure(fighter), size);
  });
  return {
    light: GOLD,
    things: [
      ...[-1, 1].flatMap((side) => [
        at(side * 250, 10, block(50, 110, teal)),
        at(side * 206, 22, block(36, 64, oxide)),
      ]),
      daylight,
      at(0, -140, shine(170, '#fff0c0', 0.6)),
      ...[-160, 160].flatMap((x) => [at(x, 0, lattice(8, 320, hazard)), at(x, -120, bulb('#a0ffb0'))]),
      at(-92, -12, banner(colour, 84), 1.5),
      at(0, -16, flat('M-150,0h300l22,24h-344Z', '#6a6a5c')),
      ...gang.toReversed(),
      at(0, 36, counter(172, iron)),
      at(146, 4, STRONGBOX.paint, 0.7),
      at(-144, 4, coins),
      at(34, 6, coins, 0.7),
      ...[-200, 200].map((x) => at(x, 38, brazier, 1.4)),
    ],
  };
}

/** Graves under a leaning flag, in a hideout that is still burning. */
function lost(colour: string): Scene {
  const grave = (arm: string) =>
    group(at(0, -50, weapon(arm), 0.6, Math.PI / 2), at(0, 0, rock('#4a5058'), 0.9), at(12, -2, skull, 0.6, 0.3));
  return {
    light: '#a02820',
    things: [
      at(-150, -50, fire, 1.9),
      at(170, -44, fire, 1.5),
      at(-150, -100, smoke('#000000'), 3),
      at(-168, -14, ruin('#585c64'), 2.5),
      at(150, -12, ruin('#68484a'), 2.1),
      at(240, 10, HEAP.paint),
      at(-60, -16, ruin('#40444c'), 1.3),
      rod('M40,-20L120,-190', rust, 7),
      at(-4, -14, banner(colour, 66), 1.9, 0.16),
      at(0, 6, rock('#4a5058'), 1.5),
      at(-4, -14, skull, 1.2, -0.15),
      at(-84, 18, grave('Autogun')),
      at(84, 22, grave('Shotgun')),
      at(-146, 30, local('viper', steel, { species: 'giant-rat' }), 0.4),
      at(140, 32, fire, 0.7),
      at(0, -30, shine(110, '#6090c0', 0.3)),
      ...steps(0, 22).map((ember) => at(ember * 21 - 220, -20 - ((ember * 53) % 130), bulb('#ff7a28', 18), 0.3)),
    ],
  };
}

export function paintEnding(victory: boolean, fighters: readonly Appearance[], width: number, height: number) {
  const colour = fighters[0]?.livery.base ?? oxide;
  return paintScene(
    victory ? won(fighters, colour) : lost(colour),
    { aside: 176, above: 150, below: 40, horizon: -24 },
    width,
    height,
  );
}
