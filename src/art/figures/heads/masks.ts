import type { Look } from '../../../content/look';
import { oval } from '../../paint';
import { cel, cord, flat, group, lens, type Part, repeat, rivets, shine, stroke } from '../drawing/parts';
import { BROAD_NOSE } from './faces';

/** By what each part covers. `marks` are on the skin, and cover nothing. */
export type Mask = Partial<Record<'marks' | 'eyes' | 'mouth' | 'face', Part>>;

const plait = (x: number, y: number, knots: number) =>
  group(
    cel(`M${x - 4},${y + knots * 7}h8l2,9l-6,5l-6,-5Z`, 'hair', 2),
    repeat(knots, (knot) => cel(oval(x, y + (knots - 1 - knot) * 7, 5.6, 5), 'hair', 3)),
    cel(`M${x - 5},${y + knots * 7 - 3}h10v5h-10Z`, 'gold', 1),
  );

const WHISKERS = cel(
  'M10,8Q0,5 -4,12Q-7,14 -11,10Q-9,21 1,17L10,13L17,16Q27,19 27,8Q24,12 21,10Q17,5 10,8Z',
  'hair',
  2,
);

export const MASKS: Record<Look['mask'], Mask> = {
  none: {},
  bandana: {
    mouth: group(cel('M-14,3L8,3L19,4L17,17L7,31L-13,14Z', 'main'), flat('M0,9l3,11l2,-10ZM10,10l2,10l3,-11Z', 'trim')),
  },
  goggles: { eyes: group(cel('M-15,-7H17V1H-15Z', 'leather', 1), lens(1, -3, 5.6), lens(14, -3, 4.6)) },
  respirator: {
    mouth: group(
      cel('M-12,5L8,2L19,7L19,19L8,25L-7,18Z', 'gun', 3),
      cel(oval(11, 15, 7), 'metal', 2),
      stroke('M8,11v8m3,-9v10m3,-9v8', 'ink', 1.4),
      cel(oval(-6, 17, 6), 'brass', 2),
    ),
  },
  gasmask: {
    face: group(
      cel('M-9,-11L17,-11L19,8L15,22L3,23L-9,9Z', 'rubber', 3),
      lens(1, -2, 5.4),
      lens(14, -2, 4.4),
      cel('M4,9L17,7L23,23L9,27Z', 'metal', 3),
      stroke('M7,16l12,-3m-10,8l12,-3'),
    ),
  },
  skull: {
    face: group(
      cel('M-10,-14Q4,-21 17,-13L19,5L15,9V21H0L-1,10L-10,5Z', 'bone', 3),
      flat('M-6,-7L6,-3L3,4L-5,2ZM10,-3L18,-7L17,2L12,3ZM8,4l3,6h-6Z', 'ink'),
      stroke('M3,14v7m4,-7v7m4,-7v7'),
      flat(oval(0, -1, 2) + oval(14, -1, 1.7), 'eye'),
    ),
  },
  jaw: {
    mouth: group(
      cel('M-13,5L-3,11L0,5L4,11L8,5L12,11L17,4L20,16L13,26L-4,24Z', 'metal', 3),
      stroke('M3,16v6m5,-6v7m5,-7v6'),
    ),
    eyes: lens(1, -2, 3.4),
  },
  beard: {
    mouth: group(
      cel('M-12,3L-3,9L8,7L17,7L18,22L8,35L-6,25Z', 'hair', 4),
      stroke('M3,14h10', 'ink', 2.4),
      stroke('M3,20l2,7m6,-7l-1,7', 'hairLine', 1.2),
    ),
    eyes: lens(13, -3, 4.2),
  },

  rouge: {
    marks: group(
      flat('M-7,3.4H16V14L9,19.4L-1,18.4Z', 'skin'),
      flat(oval(-2, 7, 4, 2.6), 'blush'),
      stroke('M9,3l2,4l-3,1', 'skinLine', 1.2),
      stroke('M-4,-3l-5,-3', 'ink', 1.8),
      flat('M3,13Q6,10 8.5,11.6Q11,10 14,12.4Q9,18 3,13Z', 'blood'),
      flat(oval(0, 12, 0.9), 'ink'),
    ),
  },
  warpaint: {
    marks: flat(
      'M-6,-18l5,-1l1,11l-5,-2ZM3,-20h5V-6L4,-7ZM11,-19l4,3v6l-4,2ZM-5,3h5l-1,14l-3,-4ZM13,2h4l-2,11ZM3,14h11l-2,7l-2,-3l-2,9l-3,-8Z',
      'blood',
    ),
  },
  eyepatch: { eyes: group(stroke('M-15,-2L17,-14', 'ink', 2.4), cel('M-5,-7L7,-8L6,2Q0,7 -5,1Z', 'rubber', 2)) },
  monocle: {
    eyes: group(stroke('M-3,2Q-10,14 -4,24', 'gold', 1.2), flat(oval(1, -2, 6.6), 'gold', 1.6), lens(1, -2, 4)),
  },
  cigar: {
    mouth: group(cord('M10,13L25,16', 'hide', 3.6), flat(oval(26, 16.2, 2.2), 'heat', 1.2), shine(26, 16, 9, 'heat')),
  },
  moustache: { mouth: WHISKERS },
  braids: {
    mouth: group(
      plait(-5, 34, 3),
      plait(19, 34, 3),
      cel(
        'M-14,0L-5,7H19L23,3Q29,22 21,34L14,40L8,54L1,41L-8,35Q-19,20 -14,0Z',
        'hair',
        5,
        stroke('M-6,20Q-5,28 0,34M7,24V42M18,21Q18,29 14,34', 'hairLine', 1.4),
      ),
      flat('M4,15h12l-2,5h-8Z', 'ink'),
      WHISKERS,
      BROAD_NOSE,
    ),
  },
  veil: {
    mouth: cel(
      'M-14,2Q4,8 19,4L18,18L8,27L-14,20Z',
      'cloth',
      3,
      stroke('M-12,7Q4,13 19,9M-12,14Q2,20 17,17', 'main', 1.8),
    ),
  },
  muzzle: {
    mouth: group(
      cord('M0,20Q-14,32 -22,14', 'toxic', 2.8),
      stroke('M-14,3L2,9', 'ink', 4),
      cel('M-4,6L10,2L29,7L30,19L22,26L2,25L-6,17Z', 'gun', 3),
      flat('M4,12L28,11L27,19L21,22L5,21Z', 'ink'),
      flat('M5,12l3,8l3,-8l3,6l3,-6l3,8l3,-8l2,6l2,-7Z', 'white'),
      flat('M22,5l8,2v4h-6Z', 'ink'),
      lens(-2, 17, 3.6, 'toxic'),
    ),
  },
  faceplate: {
    face: group(
      cel('M-9,-14Q5,-19 18,-14L19,6L15,20L8,26L-2,20L-9,6Z', 'metal', 4),
      flat('M-5,-7L6,-3L5,2L-4,0ZM10,-3L18,-7L17,0L11,2Z', 'ink'),
      flat('M-2,-4L4,-2V0L-2,-1ZM12,-2L16,-4V-1L12,0Z', 'eye'),
      stroke('M8,-15V7M3,11v7m5,-7v10m5,-10v7', 'ink', 1.8),
      stroke('M-2,2v7M15,3v5', 'trim', 1.8),
      rivets([-5, -11]),
    ),
  },
};
