import type { Appearance } from '../../figures/appearance';
import { steps } from '../../numbers';
import { PALETTE, path, ramp } from '../../paint';
import { HEAP, STRONGBOX } from '../../props/salvage';
import { banner, block, bulb, lattice, ruin } from '../things/buildings';
import { counter } from '../things/furniture';
import { brazier, coins, fire, GOLD, rock, skull } from '../things/objects';
import { figure, local, mirrored, weapon } from '../things/people';
import { at, flat, group, rod, shape, shine, type Thing } from '../things/thing';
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
    group(at(0, -50, weapon(arm), 0.55, Math.PI / 2), at(0, 0, rock('#5a6068'), 0.7), at(20, 4, skull, 0.45, 0.3));
  const rags = 'M0,-130q24,-8 58,6l-16,6l12,10l-20,2l8,14l-18,-6l-6,12l-8,-12L0,-92Z';
  return {
    light: '#284868',
    things: [
      ...[-130, 150].map((x) => at(x, -70, shine(170, '#ff4818', 0.7))),
      at(-128, -56, fire, 1.7),
      at(186, -44, fire, 1.6),
      at(-226, -8, block(46, 120, '#3a4450', 0)),
      at(-150, -18, ruin('#6a6668'), 1.9),
      at(158, -16, ruin('#7a5450'), 1.8),
      at(86, -22, lattice(7, 150, rust), 1, 0.4),
      at(-70, -20, HEAP.paint, 0.8),
      at(236, 10, HEAP.paint),
      at(0, -50, shine(130, '#70a8e0', 0.5)),
      at(-10, 0, group(rod('M0,0v-134', steel, 2.4), shape(rags, colour, 60), at(20, -113, skull, 0.55)), 1, 0.14),
      at(-6, 12, rock('#5a6068'), 1.2),
      at(-22, 18, skull, 0.6, -0.25),
      at(-84, 20, grave('Autogun')),
      at(76, 24, grave('Shotgun')),
      at(-146, 30, local('viper', steel, { species: 'giant-rat' }), 0.36),
      at(150, 30, mirrored(local('viper', steel, { species: 'wolf-spider' })), 0.36),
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
