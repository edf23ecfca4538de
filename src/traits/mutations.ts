// What the wastes do to a body. The book names no mutations, so these are our own.
import { lower } from './injuries';
import { slowTo } from './marks';
import { hide } from './mounts';
import type { Traits } from './trait';

const STOOPED_RUN = 6;

export const MUTATIONS: Traits = {
  'mutation-hump': {
    name: 'Crooked spine',
    summary: `−1 Initiative, and it runs or charges only ${STOOPED_RUN} cells.`,
    outfit: (kit) => lower(kit, 'i'),
    stride: (stride) => slowTo(stride, STOOPED_RUN),
  },
  'mutation-glow': {
    name: 'Glowing boils',
    summary: 'Their light gives +1 to shots at it.',
    targeted({ hit }) {
      hit.push({ label: 'Glowing boils', value: 1 });
    },
  },
  'mutation-scales': {
    ...hide('Scaly hide', 1),
    summary: '−1 Initiative, but it saves on a 6 with no armour, and any armour is 1 better.',
    outfit: (kit) => lower(kit, 'i'),
  },
  'mutation-claw': {
    name: 'Crab claw',
    summary: '+1 Strength and −1 BS.',
    outfit(kit) {
      kit.stats.s++;
      lower(kit, 'bs');
    },
  },
  'mutation-horns': {
    name: 'Horns',
    summary: 'One more attack die when it charges.',
    fight({ charging, dice }) {
      if (charging) dice.push({ label: 'Horns', value: 1 });
    },
  },
  'mutation-third-eye': {
    name: 'Third eye',
    summary: 'It ignores night, and re-rolls a 1 to hit with a shot.',
    shoot(shot) {
      shot.seesInDark = true;
      shot.rerollsOfOne.push('Third eye');
    },
  },
};
