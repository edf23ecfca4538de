import { lash } from '../../effects/weapons/reaching';
import type { Paths } from '../fighting';
import type { Cues } from '../harm';

export const GAINED: Cues = {
  held: ['scuff', 'land'],
  'fatigue-1': ['dread', 'cough'],
  'fatigue-2': ['dread', 'cough'],
  'fatigue-3': ['dread', 'cough'],
  'fatigue-4': ['dread', 'cough'],
  numbed: ['glare', 'shotgun'],
  'daemon-ridden': ['ignite', 'growl'],
};

export const PATHS: Paths = { lash };

export const SHED: Cues = { held: ['resolve', 'swing'] };
