import { along, beside } from '../../../../art/geometry';
import { arch } from '../../../../art/numbers';
import { cycling } from '../../effect';
import { FIRE, flameAt } from '../../fire';
import { puff, RADIUS } from '../../pictures';
import type { Look } from '../markLooks';

const DUST = '#b5ab98';

/** The fire climbs higher up the body with each counter. */
const flamed =
  (counters: number): Look =>
  (pad, { feet, head }, time, strength) => {
    const tongues = 2 + 2 * counters;
    pad.light(along(feet, head, 0.5), 70 + 22 * counters, FIRE[2], (0.4 + 0.08 * Math.sin(time / 110)) * strength);
    cycling(1 + counters, 1300, time, (age, index) =>
      pad.stamp(
        puff('#2e2a2c', index),
        beside(head, 8 - index * 6, -14 - age * 56),
        (9 + age * 15) / RADIUS,
        0.65 * arch(age) * strength,
      ),
    );
    for (let tongue = tongues - 1; tongue >= 0; tongue--) {
      const foot = beside(along(feet, head, tongue * 0.12), (tongue % 2 ? 1 : -1) * (17 - tongue), 3);
      flameAt(pad, foot, (34 + 6 * counters) * strength, time / 110 + tongue * 1.7, 0.9);
    }
  };

export const LOOKS: Record<string, Look> = {
  flamed: flamed(1),
  'flamed-2': flamed(2),
  'flamed-3': flamed(3),
  pinned(pad, { feet }, time, strength) {
    cycling(3, 2600, time, (age, index) =>
      pad.stamp(
        puff(DUST, index),
        beside(feet, (index - 1) * (26 + age * 14), 2 - age * 12),
        (7 + age * 9) / RADIUS,
        0.4 * arch(age) * strength,
      ),
    );
  },
};
