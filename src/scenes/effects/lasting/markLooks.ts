// What each mark looks like on a figure; the books' are in `looks/`. Some change its pose as well, in `figures/bearing.ts`.
import { along, beside, polar, raised } from '../../../art/geometry';
import { arch, TAU } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import type { Figure } from '../../figures/Figure';
import { cycling } from '../effect';
import { FIRE, flameAt } from '../fire';
import { puff, RADIUS } from '../pictures';
import type { Sketchpad } from '../Sketchpad';
import { cobweb, inkedLine } from '../shapes';

export type Look = (pad: Sketchpad, body: Figure['outline'], time: number, strength: number) => void;

const SILK = '#eef6e6';
const SLEEP = '#b8d4ff';

export const dozing: Look = (pad, { top, facing }, time, strength) => {
  cycling(3, 2400, time, (age) => {
    const [at, size] = [beside(top, facing * (18 + age * 18), 10 - age * 30), 3 + age * 4];
    const letter = [beside(at, -size, -size), beside(at, size, -size), beside(at, -size, size), beside(at, size, size)];
    inkedLine(pad, letter, 2, SLEEP, arch(age) * strength);
  });
};

export const LOOKS: Record<string, Look> = {
  burning(pad, { feet, chest, top }, time, strength) {
    pad.light(chest, 96, FIRE[2], (0.42 + 0.08 * Math.sin(time / 130)) * strength);
    cycling(3, 1500, time, (age, index) => {
      const at = beside(top, Math.sin(index * 2 + age * 3) * 9, 8 - age * 44);
      pad.stamp(puff('#3a3538', index), at, (10 + age * 12) / RADIUS, 0.6 * arch(age) * strength);
    });
    const flames = [
      [beside(chest, -17, 2), 46],
      [beside(chest, 17, 8), 36],
      [beside(along(chest, feet, 0.6), -4), 34],
      [beside(feet, -18, 2), 30],
      [beside(feet, 16, 3), 36],
    ] as const;
    for (const [index, [foot, height]] of flames.entries())
      flameAt(pad, foot, height * strength, time / 120 + index * 1.4, 0.92);
    cycling(4, 900, time, (age, index) =>
      pad.disc(
        beside(chest, (index - 1.5) * 13 + Math.sin(age * 6) * 4, -age * 70),
        1.8,
        FIRE[1],
        arch(age) * strength,
      ),
    );
  },
  webbed(pad, { feet, chest }, _, strength) {
    const at = (share: number, across: number) => beside(along(feet, chest, share), across);
    for (const side of [-1, 1]) {
      inkedLine(pad, [at(1, side * 15), at(0.35, side * 25), beside(feet, side * 40, 3)], 1.5, SILK, strength);
      inkedLine(pad, [at(0.55, side * 13), beside(feet, side * 22, 13)], 1.5, SILK, strength);
    }
    const windings = Array.from({ length: 6 }, (_, turn) =>
      at(0.1 + turn * 0.2, (turn % 2 ? 1 : -1) * (13 + turn * 1.5)),
    );
    inkedLine(pad, windings, 1.8, SILK, strength);
    cobweb(pad, at(0.85, 0), 29, 0.3, SILK, 0.7 * strength);
  },
  paralysed(pad, { chest, feet }, time, strength) {
    pad.light(chest, 56, PALETTE.toxic, 0.3 * strength);
    inkedLine(pad, [chest, beside(chest, 6, -18)], 1.6, '#e4ecee', strength);
    pad.streak(beside(chest, 4, -12), beside(chest, 7, -21), 6, PALETTE.toxic, strength);
    cycling(5, 2200, time, (age, index) =>
      pad.ring(
        beside(feet, (((index * 3) % 5) - 2) * 14, -10 - age * 36),
        2 + age * 3,
        1.8,
        PALETTE.toxic,
        arch(age) * strength,
      ),
    );
  },
  blinded(pad, { head, top, facing }, time, strength) {
    pad.light(beside(head, facing * 7), 30, '#ffffff', (0.6 + 0.15 * Math.sin(time / 300)) * strength);
    // A struck-out eye.
    const eye = beside(top, facing * 30, 2);
    const lids = Array.from({ length: 13 }, (_, step) => {
      const sine = Math.sin((step / 12) * TAU);
      return beside(eye, Math.cos((step / 12) * TAU) * 12, sine * Math.abs(sine) * 7);
    });
    inkedLine(pad, lids, 2, '#ffffff', strength);
    pad.disc(eye, 3.4, '#ffffff', strength);
    inkedLine(pad, [beside(eye, -9, 9), beside(eye, 9, -9)], 2.6, PALETTE.danger, strength);
  },
  dazzled(pad, { head }, time, strength) {
    cycling(4, 1700, time, (age) => {
      const at = beside(head, Math.cos(age * TAU) * 23, Math.sin(age * TAU) * 7 - 14);
      const size = (8 + Math.sin(age * TAU) * 2.5) * strength;
      pad.star(at, size + 3, 4, age * 5, PALETTE.ink, 0.7);
      pad.star(at, size, 4, age * 5, '#ffe98a');
    });
  },
  frenzy(pad, { head, chest, facing }, time, strength) {
    const throb = (1 + Math.sin(time / 100)) / 2;
    pad.light(chest, 74, '#ff2010', (0.4 + 0.12 * throb) * strength);
    pad.light(beside(head, facing * 7), 16, '#ff4436', strength);
    for (let ray = -2; ray <= 2; ray++) {
      const [angle, reach] = [ray * 0.55 - Math.PI / 2, 32 + (ray % 2 ? throb : 1 - throb) * 7];
      pad.streak(polar(head, angle, reach + 2), polar(head, angle, 24), 5, PALETTE.danger, strength);
    }
  },
  sprinting(pad, { feet, facing }, time, strength) {
    cycling(4, 620, time, (age, index) => {
      const head = beside(raised(feet, 14 + ((index * 3) % 4) * 16), -facing * (20 + age * 16));
      pad.streak(beside(head, -facing * 30), head, 3.2, '#e8f4ff', 0.75 * arch(age) * strength);
    });
  },
};
