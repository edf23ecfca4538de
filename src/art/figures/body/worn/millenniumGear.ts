import { oval, quad } from '../../../paint';
import { cel, cord, group, lens, shine, stroke } from '../../drawing/parts';
import type { Worn } from '../gear';

export const WORN: Record<string, Worn> = {
  'sealed-suit': {
    load: group(
      cord('M-36,-64Q-30,-84 -8,-70', 'rubber', 4),
      cel(quad(-50, -64, 22, 46), 'white', 5, stroke('M-50,-50h22', 'hazard', 6)),
    ),
  },
  'energy-scanner': { belt: group(cel(quad(-7, 0, 14, 18), 'gun', 2), lens(0, 7, 4, 'plasma')) },
  'cutting-beam': { belt: group(cel('M-5,0H5V16L2,24H-2L-5,16Z', 'hazard', 2), lens(0, 24, 2.4, 'laser')) },
  lifter: { belt: group(cel(oval(0, 8, 9, 6), 'metal', 2), shine(0, 15, 12, 'plasma')) },
};
