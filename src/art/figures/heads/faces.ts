import type { Look } from '../../../content/look';
import { oval } from '../../paint';
import { cel, flat, group, type Part, stroke } from '../drawing/parts';

const HUMAN = group(
  cel('M-15,-8Q-15,-21 0,-21Q15,-21 16,-8L17,4L15,15L9,21L-2,20L-13,9Z', 'skin'),
  flat('M-6,-8L7,-3.5L17,-8L17,1L9,1.5L7,-1L4,2.4L-4,1.4Z', 'ink'),
  flat('M-3,-4.4L4.4,-1.6L3,0.4L-2,-0.2ZM9.6,-1.6L15.6,-4.4L15.2,-0.4L10.4,0Z', 'white'),
  flat(oval(2.2, -1.2, 1.4) + oval(13.6, -1.8, 1.3), 'ink'),
  stroke('M8,2l3,5l-5,1M-3,5l4,2M5,17h5', 'skinLine'),
  stroke('M1,14l4,-2h8', 'ink', 2),
  cel(oval(-13, 1, 3.4, 5), 'skin', 2),
);

export const BROAD_NOSE = cel('M7,-1Q17,-1 18,6Q17,11 10,10Q3,10 4,5Z', 'skin', 2);

const SQUAT = group(
  cel('M-14,4H18L19,16L12,23L-4,22L-13,14Z', 'skin'),
  HUMAN,
  flat('M-8,-12L7,-7L6,-3L-7,-6ZM9,-7L20,-12L20,-7L10,-3Z', 'hair', 1.2),
  BROAD_NOSE,
);

const ORK = group(
  cel('M-16,-6Q-17,-21 -1,-22Q13,-22 17,-12L22,-8L19,0L24,5L23,12H-12Z', 'skin'),
  flat('M-7,-11L8,-5L21,-11L19,1L11,1L8,-2L5,2L-4,1Z', 'ink'),
  flat('M-3,-6.4L5,-3L3.6,-0.4L-2,-1.4ZM11,-3L18,-6.8L17.4,-1.4L11.6,-0.8Z', 'eye'),
  stroke('M11,3l1.5,2.5M17,3l-1,2.5M-3,-15l9,3l9,-3', 'skinLine'),
  flat('M-6,9L24,7.5L27,16L-2,19Z', 'ink'),
  cel('M-15,3L-6,8L-1,16L28,13L30,21L25,29L2,31L-12,22Z', 'skin'),
  flat('M9,16l2,-6l3.4,6ZM15.6,15.4l2,-6l3,5.6Z', 'white', 1),
  cel('M0,18Q-5,10 -1,1Q2,10 8,17Z', 'white', 1),
  cel('M22,15Q26,9 25,0Q32,7 29,15Z', 'white', 1),
  stroke('M8,24l13,-1', 'skinLine'),
);

/** An `ear` pokes through any headgear. `jaw` is how much wider the lower face is than a human's. */
export const FACES: Record<Look['build'], { part: Part; ear?: Part; jaw: number }> = {
  human: { part: HUMAN, jaw: 1 },
  squat: { part: SQUAT, jaw: 1.08 },
  ork: {
    part: ORK,
    ear: cel('M-11,-4L-37,-15Q-32,5 -12,9Z', 'skin', 3, stroke('M-28,-8L-15,3', 'skinLine', 2)),
    jaw: 1.4,
  },
};
