import { along, beside } from '../../../../art/geometry';
import { arch } from '../../../../art/numbers';
import { PALETTE } from '../../../../art/paint';
import { cycling } from '../../effect';
import { inkedLine } from '../../shapes';
import type { Look } from '../markLooks';

const SWEAT = '#bfe6ff';

/** A chevron rises beside the fighter for each point of the bonus. */
const spirited =
  (count: number): Look =>
  (pad, { chest, head, facing }, time, strength) => {
    pad.light(chest, 58, PALETTE.hazard, 0.16 * count * strength);
    for (let stripe = 0; stripe < count; stripe++) {
      const tip = beside(head, -facing * 26, -22 + stripe * 9 + Math.sin(time / 320) * 3);
      inkedLine(pad, [beside(tip, -8, 7), tip, beside(tip, 8, 7)], 3, PALETTE.hazard, strength);
    }
  };

const sweating =
  (level: number): Look =>
  (pad, { head }, time, strength) =>
    cycling(Math.min(6, 1 + level), 1100, time, (age, index) => {
      const side = index % 2 ? 1 : -1;
      const drop = beside(head, side * (14 + age * 16), -10 + age * age * 30);
      pad.streak(beside(drop, -side * 3, -7), drop, 4.5, SWEAT, arch(age) * strength);
    });

export const LOOKS: Record<string, Look> = {
  heartened: spirited(1),
  roused: spirited(2),
  held(pad, { feet, chest }, time, strength) {
    const [waist, squeeze] = [along(feet, chest, 0.8), Math.sin(time / 180) * 2];
    for (const side of [-1, 1]) {
      const at = (across: number, down: number) => beside(waist, side * (across + squeeze), down);
      inkedLine(pad, [at(17, -17), at(27, -10), at(27, 10), at(17, 17)], 3.4, PALETTE.danger, strength);
    }
  },
  ...Object.fromEntries(Array.from({ length: 20 }, (_, level) => [`fatigue-${level + 1}`, sweating(level + 1)])),
};
