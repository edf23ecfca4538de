import { oval } from '../../../paint';
import { cel, flat, lens, shine, stroke } from '../../drawing/parts';
import { box, type Drawing, drawing } from '../fittings';

export const DRAWINGS: Record<string, Drawing> = {
  'laser-lance': {
    ...drawing(
      118,
      0,
      cel('M-46,0L-34,-5L-26,-2.5H76V2.5H-26L-34,5Z', 'bone', 2),
      cel('M72,2Q64,12 46,24L56,8L40,10L54,2Z', 'main', 2),
      cel('M10,-12Q16,-5 40,-3V3Q16,5 10,12Z', 'gold', 3),
      cel('M84,-4L120,0L84,4Z', 'plasma', 1),
      cel('M68,-4Q78,-12 100,-8L86,-3V3L100,8Q78,12 68,4Z', 'bone', 3),
      lens(78, 0, 3, 'laser'),
      shine(102, 0, 20, 'plasma'),
    ),
    use: 'thrust',
  },
  'shuriken-pistol': drawing(
    52,
    -14,
    cel('M-3,-8H7Q1,2 2,12L-8,10Z', 'bone', 2),
    cel(oval(12, -6, 11, 5), 'metal', 2),
    box(30, -17, 16, 6, 'gun'),
    cel('M44,-18L54,-21V-7L44,-10Z', 'gold', 2),
    cel('M-16,-24Q8,-26 34,-17V-11Q8,-5 -6,-9Z', 'bone', 3, flat('M14,-26h7v20h-7Z', 'main')),
    stroke('M26,-18v7', 'ink', 1.4),
    lens(3, -16, 2.6, 'laser'),
  ),
};
