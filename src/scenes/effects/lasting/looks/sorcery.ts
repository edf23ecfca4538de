import { around, beside, polar, raised } from '../../../../art/geometry';
import { arch, TAU } from '../../../../art/numbers';
import { PALETTE } from '../../../../art/paint';
import { cycling } from '../../effect';
import { puff, RADIUS } from '../../pictures';
import { BLOOD_RED, RAINBOW, ROT, sigil, WITCHLIGHT } from '../../sorcery/signs';
import type { Look } from '../markLooks';

const entranced: Look = (pad, { head }, time, strength) => {
  pad.light(head, 50, WITCHLIGHT, 0.5 * strength);
  cycling(RAINBOW.length, 2400, time, (age, index) => {
    const at = around(raised(head, 14), age * TAU, 27);
    pad.disc(at, 5.6, PALETTE.ink, 0.7 * strength);
    pad.disc(at, 4.2, RAINBOW[index], strength);
  });
};

const flies: Look = (pad, { head }, time, strength) =>
  cycling(5, 900, time, (age, index) => {
    const at = polar(beside(head, (index - 2) * 11, (index % 2) * 22 - 14), age * TAU * (index % 2 ? 1 : -1), 11);
    pad.disc(at, 3.4, ROT, 0.8 * strength);
    pad.disc(at, 2.2, PALETTE.ink, strength);
  });

export const LOOKS: Record<string, Look> = {
  entranced,
  stirring: entranced,
  inciting: (pad, { feet }, time, strength) => sigil(pad, feet, 44, time / 1800, BLOOD_RED, 0.75 * strength),
  lusting(pad, { chest, head, facing }, time, strength) {
    pad.light(beside(head, facing * 7), 18, BLOOD_RED, 0.9 * strength);
    cycling(4, 1100, time, (age, index) => {
      const at = beside(chest, (index - 1.5) * 15, 10 - age * 64);
      pad.streak(raised(at, -14), at, 3.4, BLOOD_RED, arch(age) * strength);
    });
  },
  festering(pad, body, time, strength) {
    cycling(6, 3200, time, (age, index) => {
      const at = around(raised(body.feet, 6), index * 2.4, 20 + age * 56);
      pad.stamp(puff(ROT, index), at, (14 + age * 16) / RADIUS, 0.45 * arch(age) * strength);
    });
    flies(pad, body, time, strength);
  },
  decaying: flies,
  'daemon-possessed'(pad, { chest, head }, time, strength) {
    pad.light(chest, 84, BLOOD_RED, (0.5 + 0.15 * Math.sin(time / 90)) * strength);
    for (const side of [-1, 1]) {
      const horn = [
        beside(head, side * 5, -13),
        beside(head, side * 17, -22),
        beside(head, side * 15, -42),
        beside(head, side * 27, -20),
        beside(head, side * 13, -5),
      ];
      pad.polygon(horn, PALETTE.ink, strength);
      pad.line(horn, 2, BLOOD_RED, strength);
    }
  },
  'daemonic-aura': (pad, { chest }, time, strength) => {
    pad.light(chest, 70, WITCHLIGHT, 0.3 * strength);
    cycling(2, 2600, time, (age) => pad.ring(chest, 40 + age * 14, 2, WITCHLIGHT, 0.5 * arch(age) * strength));
  },
};
