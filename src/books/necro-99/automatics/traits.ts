import type { Arm } from '../../../content/arms';
import { isGun } from '../../../content/arms';
import type { Traits } from '../../../traits/trait';
import { granting } from '../granting';

const SPRAY_CELLS = 2;
const MANY_SHOTS = 3;

const isAutomatic = (arm: Arm) =>
  isGun(arm) &&
  !arm.template &&
  (arm.traits.includes('automatic') || arm.family === 'auto' || Boolean(arm.sustainedFire) || arm.shots >= MANY_SHOTS);

export const TRAITS: Traits = {
  'automatic-fire': {
    name: 'Automatic fire',
    summary: 'Auto weapons, and any gun that has sustained fire or three shots, are Automatic.',
    inForce: 'bursts',
    refit: (kit) =>
      granting(kit, (arm) =>
        isAutomatic(arm) ? { traits: ['automatic'], figures: { spray: arm.spray || SPRAY_CELLS } } : { traits: [] },
      ),
  },
  automatic: {
    name: 'Automatic',
    summary: `Re-rolls each miss once, and pins on a miss by 2. It may spray: one attack on everyone within ${SPRAY_CELLS} cells of its target or in the way, friends too.`,
    shoot({ rerolls }) {
      rerolls.push('Automatic');
    },
  },
};
