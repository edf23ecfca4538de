// Small things that turn up on heads, backs, belts and weapons alike.
import { cel, flat, group, stroke } from './parts';

export const SKULL = group(
  cel('M-8,0Q-10,-13 0,-13Q10,-13 9,0L5,3V8H-4V3Z', 'bone', 3),
  flat('M-5,-5l5,1l-1,4h-4ZM3,-4l5,-1v5h-4Z', 'ink'),
  stroke('M-1,4v4m3,-4v4', 'ink', 1.2),
);

/** About 24 tall, burning up from (0, 0). */
export const FLAME = group(
  flat('M0,0Q-12,-3 -8,-15L-4,-11Q-5,-19 2,-25Q1,-17 6,-13L8,-17Q13,-3 0,0Z', 'heat', 2.4),
  flat('M0,-1Q-6,-4 -2,-9L1,-15Q2,-9 5,-7Q5,-2 0,-1Z', 'flare'),
);

/** A wax seal and its strip of scripture, hanging from (0, 0). */
export const SEAL = group(
  cel('M-4,0H4L5,20L1,17L-4,22Z', 'bone', 2),
  stroke('M-2,8h4m-4,3.5h5m-5,3.5h3', 'ink', 0.9),
  cel('M-5,0a5,5 0 1 0 10,0a5,5 0 1 0 -10,0Z', 'blood', 2),
);
