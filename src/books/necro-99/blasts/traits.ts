import type { Arm } from '../../../content/arms';
import type { Traits } from '../../../traits/trait';
import { type Grant, granting, isExplosion, isLaid } from '../granting';
import { LOOSE_CANNON, SCATTER } from './scatter';

const RADII = { small: 1.5, large: 2.5 };

function sized(arm: Arm): Grant {
  if (!arm.template || !isExplosion(arm)) return { traits: [] };
  const large = arm.template.size >= (RADII.small + RADII.large) / 2;
  return {
    traits: [large ? 'hi-ex' : 'small-blast'],
    figures: { template: { shape: 'blast', size: large ? RADII.large : RADII.small } },
  };
}

export const TRAITS: Traits = {
  'two-blasts': {
    name: 'Explosive and Hi-Ex',
    summary: `Every explosion has a radius of ${RADII.small} or ${RADII.large} cells, whichever is nearer to its own.`,
    inForce: 'blasts',
    refit: (kit) => granting(kit, sized),
  },
  [LOOSE_CANNON]: {
    name: 'Blast scatter',
    summary:
      'A blast that misses scatters 2D6 cells, or one die on a double, and no more than half its range. A double 1 or 6 rolls on the Loose Cannon chart.',
    inForce: true,
    strays: SCATTER,
    refit: (kit) =>
      granting(kit, (arm) => ({
        traits: [arm.template?.shape === 'blast' && !arm.fuse && arm.reach !== 0 && !isLaid(arm) && 'scatters-wide'],
      })),
  },
  'scatters-wide': {
    name: 'Scatters',
    summary: 'A miss lands 2D6 cells away, at most half the range. A double 1 or 6 is a Loose Cannon.',
    restates: ['miss'],
  },
  'small-blast': { name: 'Small blast', summary: `The book’s Explosive: a radius of ${RADII.small} cells.` },
  'hi-ex': { name: 'Hi-Ex', summary: `A radius of ${RADII.large} cells.` },
  teardrop: { name: 'Template', summary: 'It needs no roll to hit, and owes an ammo roll each time that it is fired.' },
};
