// Torso parts are in torso space: (0, 0) is the hips, and the shoulders are 46 up.
import { quad } from '../../paint';
import type { Paint } from '../drawing/colours';
import { at, cel, flat, group, type Part, repeat, stroke } from '../drawing/parts';

/** What sets one gang's silhouette apart. */
export interface Cut {
  /** About 20 units across, centred. */
  emblem: Part;
  pauldron: (paint: Paint) => Part;
  /** The torso when no armour covers it. */
  unarmoured: Part;
  /** With no armour: the sleeves, if there are any, and the least size of each pauldron. */
  sleeve?: Paint;
  shoulders?: [near: number, far: number];
  /** Worn over any armour, but for plate where it is `slight`. */
  collar: Part;
  slight?: boolean;
  /** Streams behind the neck. */
  streamer?: Part;
  loincloth: Part;
  /** Goes over the trouser leg, in bone space. */
  shin: Part;
  kneePad: Part;
  boot?: Paint;
  /** In place of a boot, from the ankle. */
  foot?: Part;
  cuff: Paint;
  glove?: Paint;
  /** Gear that the whole gang is drawn with, under anything but plate. */
  grafts?: readonly string[];
}

export const TRUNK = 'M-17,0L-21,-22L-30,-48L-12,-58H14L29,-48L25,-24L18,0Z';

export const BANDOLIER = group(
  cel('M18,-55L26,-50L-12,-4L-19,-10Z', 'leather', 2),
  repeat(5, (round) => at(16 - round * 6, -44 + round * 7, 40, flat(quad(-5, -2, 10, 4.4), 'gold', 1.2))),
);

export const BARE_CHEST = group(
  cel(TRUNK, 'skin', 8),
  stroke('M-18,-32Q-6,-25 4,-32Q14,-26 24,-33M4,-48V-8M-6,-21h19M-5,-13h17', 'skinLine', 1.8),
);

export const wraps = (paint: Paint) =>
  repeat(3, (turn) => at(0, 32 - turn * 6.5, 10 - turn * 9, cel(quad(-9.5, -3, 19, 6), paint, 2)));

export const highBoot = (paint: Paint, cuff: Paint) =>
  group(
    cel('M-9.5,15H9.5Q12,22 8,36Q0,45 -8,36Q-12,22 -9.5,15Z', paint, 4),
    cel('M-11,10L11,8L10,16L-10,17Z', cuff, 2),
  );
