import { cel, cord, shine } from '../../drawing/parts';
import { box, type Drawing, drawing, GRIP, slots } from '../fittings';

const barrel = (y: number) => [
  cel(`M50,${y - 9}H88L97,${y - 5}V${y + 5}L88,${y + 9}H50Z`, 'brass', 4),
  slots(58, y - 5, 4, 8, 10),
  box(96, y - 4, 4, 8, 'heat'),
  shine(98, y, 16, 'heat'),
];

export const DRAWINGS: Record<string, Drawing> = {
  'multi-melta': drawing(
    100,
    -14,
    cord('M42,10Q58,16 60,2', 'rubber', 3),
    GRIP,
    cel('M12,0h28q8,8 0,16H12q-8,-8 0,-16Z', 'blood', 3),
    cel('M-26,-22L-16,-30H52V1H-26Z', 'gun', 5),
    box(2, -24, 34, 8, 'hazard'),
    ...barrel(-24),
    ...barrel(-5),
  ),
};
