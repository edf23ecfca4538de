import type { Cues } from '../harm';

export const GAINED: Cues = {
  pinned: ['grit', 'land'],
  rising: ['whiff'],
  flamed: ['ignite', 'ignite'],
  'flamed-2': ['ignite', 'ignite'],
  'flamed-3': ['ignite', 'flame'],
};

export const SHED: Cues = { flamed: ['douse', 'smoke'] };
