import type { Cues } from '../harm';

export const GAINED: Cues = {
  'gas-choked': ['toxin', 'cough'],
  'gas-panicked': ['toxin', 'panic'],
  'gas-delirious': ['glare', 'panic'],
  'bio-boosted': ['resolve', 'needle'],
};

export const SHED: Cues = { 'gas-delirious': ['resolve'] };
