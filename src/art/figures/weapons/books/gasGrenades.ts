import { oval } from '../../../paint';
import type { Paint } from '../../drawing/colours';
import { cel, stroke } from '../../drawing/parts';
import { FUSE } from '../explosives';
import { box, type Drawing, drawing, holes } from '../fittings';

/** A vented globe, banded in the colour of its cloud. */
const globe = (band: Paint, sign: string) =>
  drawing(
    14,
    0,
    cel(oval(0, 3, 15), 'gun', 5, stroke('M-16,5H16', band, 14)),
    stroke(sign, 'ink', 1.9),
    holes(-6, -6, 3, 6, 1.4),
    box(-7, 16, 14, 4, 'brass'),
    FUSE,
  );

export const DRAWINGS: Record<string, Drawing> = {
  'choke-gas': globe('toxic', 'M-4,1L4,9M4,1L-4,9'),
  'scare-gas': globe('hazard', 'M0,0V6M0,8.5V10.5'),
  'hallucinogen-gas': globe('blush', 'M-9,5q3,-6 6,0t6,0t6,0'),
};
