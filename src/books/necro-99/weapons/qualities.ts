// What sets one weapon apart from another.

import { plainThreshold } from '../../../rules/roll';
import type { Traits } from '../../../traits/trait';

export const HEAVY_STRENGTH = 4;
const SPREAD_PER_PIP = 2;

export const QUALITIES: Traits = {
  'quick-aim': { name: 'Quick to aim', summary: 'A pistol has +1 to hit from watch, and at a charger.' },
  cumbersome: {
    name: 'Cumbersome',
    summary: `It cannot be fired after moving or getting up, and is at −1 to hit for a user of less than Strength ${HEAVY_STRENGTH}. Its bearer never charges.`,
    brace(stance) {
      stance.stationary = true;
    },
    shoot({ hit }, { kit }) {
      if (kit.stats.s < HEAVY_STRENGTH && !kit.nature?.seats) hit.push({ label: 'Cumbersome', value: -1 });
    },
  },
  'heavy-gunner': {
    name: 'Heavy gunner',
    summary: 'It carries a heavy weapon, and never charges.',
    stride(stride) {
      stride.noCharge ??= 'carrying a heavy weapon';
    },
  },
  'ignore-cover': {
    name: 'Ignore Cover',
    summary: 'Any cover counts as light. Under a template, it is judged from where the blast or the flame starts.',
    restates: ['cover'],
    shoot(shot) {
      shot.cover = Math.min(1, Math.max(shot.cover, shot.screen ?? 0));
    },
  },
  hushed: { name: 'Silent', summary: 'It raises no alarm.', silent: true },
  'spread-shot': {
    name: 'Spreading shot',
    summary: 'Whatever it needs to hit, a die of 2 or more hits a target within twice that many cells.',
    shoot(shot) {
      const need = Math.max(2, Math.ceil((shot.cells ?? Number.POSITIVE_INFINITY) / SPREAD_PER_PIP));
      if (need <= 6) shot.atWorst = plainThreshold('Spreading shot', need);
    },
  },
  'slow-firing': {
    name: 'Slow',
    summary: 'It fires one shot at a time: no rapid fire, and none at a charger.',
    brace(stance) {
      stance.slow = true;
    },
  },
  thunderous: {
    name: 'Thunderous',
    summary: 'It pins on a miss by 2. A template pins those within 2 cells of its edge.',
  },
};
