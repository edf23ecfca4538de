import type { Cues } from '../harm';

export const GAINED: Cues = {
  ablaze: ['ignite', 'ignite'],
  sedated: ['toxin', 'needle'],
  comatose: ['toxin', 'needle'],
};

export const SHED: Cues = { ablaze: ['douse', 'smoke'], sedated: ['resolve'], comatose: ['resolve'] };
