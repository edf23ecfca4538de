import { along, beside, polar } from '../../../../art/geometry';
import { arch, TAU } from '../../../../art/numbers';
import { PALETTE } from '../../../../art/paint';
import { cycling } from '../../effect';
import { inkedLine } from '../../shapes';
import { dozing, type Look } from '../markLooks';

const QUARRY = '#9cf02e';

const bubbling =
  (colour: string): Look =>
  (pad, { chest }, time, strength) => {
    pad.light(chest, 54, colour, 0.3 * strength);
    cycling(5, 1900, time, (age, index) => {
      const at = beside(chest, (((index * 3) % 5) - 2) * 11, 10 - age * 52);
      pad.ring(at, 2 + age * 3, 1.8, colour, arch(age) * strength);
    });
  };

export const LOOKS: Record<string, Look> = {
  'malice-toxin': bubbling(PALETTE.toxic),
  'malice-poisoned': bubbling('#c47cff'),
  'malice-stunned'(pad, { head }, time, strength) {
    cycling(2, 1300, time, (age) =>
      pad.hoop(beside(head, 0, -16), 10 + age * 18, 2.4, '#ffe98a', arch(age) * strength),
    );
  },
  'malice-snared'(pad, { feet, chest }, _, strength) {
    const windings = Array.from({ length: 5 }, (_, turn) =>
      beside(along(feet, chest, turn * 0.11), turn % 2 ? 17 : -17),
    );
    inkedLine(pad, [beside(feet, 34, 6), ...windings], 1.8, '#eef6e6', strength);
  },
  'malice-sedated': dozing,
  'hunter-quarry'(pad, { chest }, time, strength) {
    pad.ring(chest, 24, 1.6, QUARRY, 0.8 * strength);
    for (let tick = 0; tick < 4; tick++) {
      const angle = (tick / 4) * TAU + time / 1800;
      inkedLine(pad, [polar(chest, angle, 17), polar(chest, angle, 33)], 2, QUARRY, strength);
    }
  },
  'on-lux'(pad, { head, facing }, time, strength) {
    pad.light(beside(head, facing * 7), 18, '#ffffff', (0.6 + 0.25 * Math.sin(time / 90)) * strength);
  },
};
