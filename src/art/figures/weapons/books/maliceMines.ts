import { oval } from '../../../paint';
import type { Paint } from '../../drawing/colours';
import { cel, cord, lens, stroke } from '../../drawing/parts';
import { box, drawing, holes } from '../fittings';

/** A squat drum under a pressure plate, told from the others by its band. */
const mine = (body: Paint, band: Paint) =>
  drawing(
    20,
    0,
    cel('M-22,0Q-22,-7 0,-7Q22,-7 22,0V9Q22,16 0,16Q-22,16 -22,9Z', body, 5, stroke('M-23,5Q0,15 23,5', band, 5)),
    cel(oval(0, -5, 12, 5), 'metal', 2),
    lens(0, -8, 3, 'flare'),
  );

/** A curved plate on two pairs of legs. */
const claymore = (body: Paint, band: Paint) =>
  drawing(
    20,
    0,
    cord('M-12,8L-17,21M-12,8L-7,21M12,8L7,21M12,8L17,21', 'metal', 2),
    cel('M-21,-12Q0,-6 21,-12V8Q0,14 -21,8Z', body, 5, stroke('M-22,-5Q0,1 22,-5', band, 4)),
    holes(-12, 5, 5, 6, 1.5),
    box(-5, -16, 10, 7, 'gun'),
    lens(0, -13, 2.5, 'flare'),
  );

export const DRAWINGS = {
  'frag-mine': mine('olive', 'gold'),
  'krak-mine': mine('gun', 'blood'),
  'fire-mine': mine('scrap', 'heat'),
  'frag-claymore': claymore('olive', 'gold'),
  'krak-claymore': claymore('gun', 'blood'),
};
