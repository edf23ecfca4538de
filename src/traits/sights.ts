// No sight is of use on the run.
import { plainThreshold } from '../rules/roll';
import type { Traits } from './trait';

export const SIGHTS: Traits = {
  'red-dot-laser-sight': {
    name: 'Red-dot laser sight',
    summary: '+1 to hit, but the target spots the dot and avoids each hit on a 6.',
    shoot({ ran, reaction, weapon, hit, evasions }) {
      if (ran || reaction === 'charge' || weapon.template) return;
      hit.push({ label: 'Red-dot laser sight', value: 1 });
      evasions.push(plainThreshold('Spot the dot', 6));
    },
  },
  'mono-sight': {
    name: 'Mono sight',
    summary: '+1 to hit if the shooter has not moved.',
    shoot({ moved, hit }) {
      if (!moved) hit.push({ label: 'Mono sight', value: 1 });
    },
  },
  'telescopic-sight': {
    name: 'Telescopic sight',
    summary: 'Re-rolls a miss if the shooter has not moved. No help on overwatch.',
    shoot(shot) {
      if (!shot.moved && !shot.reaction) shot.rerolls.push('Telescopic sight');
    },
  },
  'infra-red-sight': {
    name: 'Infra-red sight',
    summary: 'Heavy cover counts as light, and light cover as none.',
    shoot(shot) {
      if (!shot.ran) shot.infraRed = true;
    },
  },
};
