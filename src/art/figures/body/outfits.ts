// Armour, in torso space. Each kind changes the limbs and the shoulders too, since a gun often hides the chest.
import type { Armour } from '../../../content/items';
import { oval, quad } from '../../paint';
import { type Cut, TRUNK } from '../cuts/cut';
import type { Paint } from '../drawing/colours';
import { at, cel, cord, flat, group, lens, type Part, repeat, rivets, scales, stroke } from '../drawing/parts';

export interface Outfit {
  torso: (cut: Cut) => Part;
  sleeve: Paint;
  sleevePattern?: Part;
  /** Plates on the limbs, where there are any. */
  thigh?: Paint;
  shin?: Paint;
  forearm?: Paint;
  pauldron: Paint;
  /** Sizes of the near and far pauldron; 0 for none. */
  shoulders: [near: number, far: number];
  /** How much the armour thickens its wearer. */
  girth: number;
  backpack?: Part;
}

const mailLinks = (left: number, top: number, width: number, height: number) =>
  scales(left, top, width, height, 7, 'casing');
const bellyBands = (paint: Paint) => repeat(2, (band) => cel(`M-16,${-15 - band * 8}h36l-2,8h-32Z`, paint, 2));

const NONE: Outfit = { torso: (cut) => cut.unarmoured, sleeve: 'skin', pauldron: 'main', shoulders: [0, 0], girth: 1 };

const METAL: Outfit = {
  torso: () =>
    group(
      cel(TRUNK, 'main', 8),
      cord('M-14,-56L-10,-44M18,-56L16,-44', 'leather'),
      cel('M-13,-24L19,-26L17,-7L-11,-6Z', 'rust', 3),
      cel(
        'M-17,-45L22,-47L23,-28L5,-20L-15,-26Z',
        'scrap',
        5,
        flat('M8,-47l4,9l5,-3l6,8V-47ZM-15,-31l9,1l3,8l-12,-2Z', 'rust'),
      ),
      stroke('M-1,-41l8,10m-3,-11l6,8', 'ink', 1.2),
      rivets([-12, -41], [18, -42], [18, -30], [-9, -29], [-7, -11], [13, -12]),
    ),
  sleeve: 'skin',
  shin: 'scrap',
  pauldron: 'main',
  shoulders: [0.92, 0],
  girth: 1,
};

const MESH: Outfit = {
  torso: () =>
    group(
      cel('M-19,-2H20L24,17L12,14L2,19L-10,14L-24,17Z', 'mail', 4, mailLinks(-24, 2, 46, 16)),
      cel(TRUNK, 'mail', 7, mailLinks(-10, -56, 28, 52)),
      cel('M-30,-48L-12,-59L-7,-40L-9,-4H-19L-22,-22Z', 'main', 5),
      cel('M29,-48L17,-58L17,-40L15,-4H20L26,-24Z', 'main', 2),
    ),
  sleeve: 'mail',
  sleevePattern: mailLinks(-12, -8, 22, 44),
  pauldron: 'main',
  shoulders: [0.88, 0],
  girth: 1,
};

const FLAK: Outfit = {
  torso: () =>
    group(
      cel(TRUNK, 'cloth', 8),
      cel(
        'M-25,-50L-14,-62L-6,-50H12L19,-61L27,-49L24,-24L21,-5H-19L-21,-24Z',
        'main',
        6,
        group(stroke('M-26,-39Q2,-33 28,-40M-26,-28Q2,-22 28,-29', 'lining', 2), stroke('M5,-50V-5', 'ink', 2.4)),
      ),
      repeat(3, (pouch) =>
        at(
          -14 + pouch * 12,
          -22,
          0,
          group(cel(quad(0, 0, 9, 13), 'olive', 2), stroke('M0,4l4.5,2l4.5,-2', 'ink', 1.2)),
        ),
      ),
    ),
  sleeve: 'cloth',
  shin: 'gun',
  pauldron: 'main',
  shoulders: [1, 0.75],
  girth: 1.02,
};

const CARAPACE: Outfit = {
  torso: () =>
    group(
      cel(TRUNK, 'rubber', 8),
      bellyBands('gun'),
      cel('M-25,-49L-8,-54L4,-47L15,-54L28,-47L25,-28L6,-18L-20,-27Z', 'main', 6),
      flat('M-20,-40L5,-32L26,-40L25,-34L5,-26L-19,-34Z', 'trim'),
    ),
  sleeve: 'rubber',
  thigh: 'gun',
  shin: 'main',
  forearm: 'main',
  pauldron: 'main',
  shoulders: [1.12, 0.9],
  girth: 1.06,
};

const CERAMITE: Outfit = {
  torso: (cut) =>
    group(
      cel(TRUNK, 'rubber', 8),
      cel('M-24,-2H-9L-12,24L-29,19ZM13,-2H23L29,18L16,22Z', 'bone', 3),
      bellyBands('bone'),
      cel('M-28,-50L-12,-56H18L31,-49L29,-28L18,-19H-10L-23,-27Z', 'bone', 7, flat('M-5,-56H17V-19H-5Z', 'main')),
      at(6, -32, 0, cut.emblem, 0.85),
      cel('M-19,-66L-8,-57H16L24,-64L24,-52L15,-47H-8L-20,-53Z', 'brass', 3),
      rivets([-16, -32], [24, -32]),
    ),
  sleeve: 'rubber',
  thigh: 'bone',
  shin: 'bone',
  forearm: 'bone',
  pauldron: 'main',
  shoulders: [1.28, 1.02],
  girth: 1.12,
};

const POWER: Outfit = {
  torso: () =>
    group(
      cel(TRUNK, 'rubber', 8, stroke('M-22,-8h44m-44,-5h44m-44,-5h44', 'ink', 1.4)),
      cord('M-12,-26Q-12,-10 0,-8M20,-26Q19,-11 9,-8', 'hazard', 3.4),
      cel('M-29,-50Q2,-64 31,-49Q34,-24 5,-18Q-26,-22 -29,-50Z', 'main', 7),
      flat('M-20,-44L5,-38L28,-45L24,-37L18,-37L14,-31H-5L-9,-37H-16Z', 'gold', 1.2),
      cel(oval(5, -35, 7.5), 'gun', 2),
      lens(5, -35, 4.4, 'plasma'),
      cel('M-20,-66Q2,-52 24,-65L24,-55Q2,-43 -21,-56Z', 'metal', 3),
    ),
  sleeve: 'main',
  thigh: 'main',
  shin: 'main',
  forearm: 'main',
  pauldron: 'main',
  shoulders: [1.4, 1.1],
  girth: 1.2,
  backpack: group(
    cel('M-46,-74L-36,-82H24L32,-72V-30L-40,-14L-48,-24Z', 'gun', 6),
    repeat(2, (side) => at(-38 + side * 68, -82, 0, group(cel(oval(0, 0, 10), 'metal', 3), lens(0, 0, 5, 'plasma')))),
  ),
};

const VOID: Outfit = {
  torso: () =>
    group(
      cel(
        'M-20,0Q-30,-24 -30,-48L-12,-58H14L29,-48Q31,-24 21,0Z',
        'white',
        8,
        stroke('M-26,-10Q2,-4 26,-10M-28,-17Q2,-11 28,-17', 'casing', 1.6),
      ),
      cord('M-8,-28Q-22,-12 -30,-30', 'main', 4),
      cel(quad(-10, -42, 29, 20), 'gun', 3),
      lens(-2, -32, 3.6, 'plasma'),
      flat(quad(5, -37, 10, 3.4), 'heat'),
      flat(quad(5, -31, 10, 3.4), 'toxic'),
      cel('M-27,-62Q3,-48 32,-62L31,-52Q3,-37 -27,-52Z', 'brass', 3),
      rivets([-18, -53], [3, -49], [23, -53]),
    ),
  sleeve: 'white',
  sleevePattern: stroke('M-12,14h24m-24,6h24m-24,6h24', 'casing', 1.6),
  thigh: 'white',
  shin: 'white',
  forearm: 'white',
  pauldron: 'main',
  shoulders: [1.05, 0.85],
  girth: 1.16,
  // The helmet is swung back, so that the face still shows.
  backpack: group(
    cel('M-50,-62Q-42,-74 -32,-62V-16Q-42,-8 -50,-16Z', 'metal', 5, stroke('M-52,-50h22m-22,24h22', 'main', 4)),
    cel('M-28,-56Q-40,-110 2,-112Q42,-110 33,-56Z', 'white', 5),
    cel('M-21,-56Q-30,-103 3,-104Q35,-103 27,-56Z', 'casing', 4),
    lens(-25, -96, 4, 'flare'),
  ),
};

const SPIDER_SKIN: Outfit = {
  torso: () =>
    group(
      cel(TRUNK, 'rubber', 8),
      bellyBands('rust'),
      cel('M-26,-50L-8,-56L4,-48L16,-56L29,-48L22,-28L4,-20L-18,-28Z', 'leather', 6),
      flat('M-2,-45H10L5.5,-36L10,-27H-2L2.5,-36Z', 'main'),
      stroke('M-4,-40L-20,-47M-4,-35L-19,-33M12,-40L25,-46M12,-35L22,-33', 'bone', 1.8),
    ),
  sleeve: 'rubber',
  thigh: 'leather',
  shin: 'rust',
  forearm: 'rust',
  pauldron: 'main',
  shoulders: [0.95, 0.7],
  girth: 1.02,
};

const BY_ID = new Map(
  Object.entries({
    'metal-armour': METAL,
    'mesh-armour': MESH,
    'flak-armour': FLAK,
    'carapace-armour': CARAPACE,
    'ceramite-war-plate': CERAMITE,
    'power-armour': POWER,
    'void-armour': VOID,
    'spider-skin-suit': SPIDER_SKIN,
    'tough-hide': NONE,
  }),
);
const BY_SAVE: Record<number, Outfit> = { 6: METAL, 5: MESH, 4: FLAK, 3: CARAPACE, 2: CERAMITE };

/** Armour from another pack is drawn as the kind that saves as well. */
export const outfitOf = (armour: Armour | null) => (armour ? (BY_ID.get(armour.id) ?? BY_SAVE[armour.save]) : NONE);
