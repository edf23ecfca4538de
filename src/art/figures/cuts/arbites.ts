import { at, cel, cord, flat, group, stroke } from '../drawing/parts';
import { type Cut, highBoot, TRUNK } from './cut';

const BADGE = group(
  flat('M-9,-10H9V3L0,11L-9,3Z', 'trim', 1.5),
  stroke('M0,-7V6M-6,-4H6', 'ink', 1.6),
  flat('M-5,-3l3,5h-5ZM5,-3l2,5h-5Z', 'ink'),
);

export const ARBITES: Cut = {
  emblem: BADGE,
  // Squared off, with a wing along the top.
  pauldron: (paint) =>
    group(
      cel('M-19,6H8L5,17H-17Z', paint, 3),
      cel('M-22,9L-21,-9L-14,-13H10L14,-7L12,7Z', paint, 4, stroke('M-22,7L12,5', 'white', 3)),
      cel(
        'M12,-13L-28,-17L-25,-10H-20L-19,-5H-13L-11,-1H4L12,-5Z',
        'trim',
        3,
        stroke('M-20,-10L4,-9M-13,-5H4', 'trimDark', 1.2),
      ),
    ),
  unarmoured: group(cel(TRUNK, 'main', 8, stroke('M4,-52V-4', 'ink', 2)), cord('M-16,-54L18,-8', 'white', 4)),
  sleeve: 'main',
  shoulders: [0.85, 0.7],
  collar: group(cel('M-17,-64L-8,-56H15L22,-64L23,-52L14,-46H-8L-18,-53Z', 'gun', 3), at(17, -38, 0, BADGE, 0.66)),
  loincloth: group(
    cel('M-22,0H-10L-12,20L-26,17ZM15,0H22L27,16L18,19Z', 'main', 3),
    cel('M-8,0H14V30L3,37L-8,30Z', 'white', 4, stroke('M-8,28L3,35L14,28', 'trim', 3)),
    at(3, 17, 0, BADGE, 0.75),
  ),
  shin: highBoot('rubber', 'main'),
  kneePad: cel('M-8,-10H9L11,-5V7L7,11H-8Z', 'main', 3, stroke('M-8,-6H11', 'trim', 3)),
  boot: 'rubber',
  cuff: 'trim',
  glove: 'gun',
};
