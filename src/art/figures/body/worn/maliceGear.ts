import { oval, quad } from '../../../paint';
import { cel, cord, group, lens, repeat, shine, stroke } from '../../drawing/parts';
import type { Worn } from '../gear';

export const WORN: Record<string, Worn> = {
  'climbing-gear': {
    belt: group(
      cord('M7,0V22M0,20Q7,26 14,18', 'metal', 2),
      repeat(2, (coil) => cord(oval(coil * 3 - 4, 11, 6, 10), 'heat', 2)),
    ),
  },
  'hunter-visor': {
    implant: group(cord('M-14,-6L4,-7', 'gun', 3), cel('M2,-11H20V3H5Z', 'gun', 1), lens(12, -4, 4.6, 'toxic')),
  },
  'total-recall': { hand: group(cel(quad(-13, -8, 8, 16), 'blood', 2), lens(1, 0, 3, 'plasma')) },
  'traversal-gear': {
    load: group(
      cord('M-22,-48L-58,-84L-76,-44M-22,-36L-62,-44L-66,-6M18,-50L48,-88L68,-58', 'metal', 3.4),
      ...[
        [-58, -84],
        [-62, -44],
        [48, -88],
      ].map(([x, y]) => lens(x, y, 4, 'heat')),
      cel(quad(-44, -64, 28, 40), 'gun', 5, stroke('M-44,-44h28', 'main', 6)),
    ),
  },
  'personal-powerfield': {
    belt: group(cel(oval(0, 9, 9), 'brass', 2), lens(0, 9, 5, 'plasma'), shine(0, 9, 16, 'plasma')),
  },
};
