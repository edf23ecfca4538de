import type { Cues } from '../harm';

export const GAINED: Cues = {
  'malice-stunned': ['glare', 'blunt'],
  'malice-prone': ['dust', 'land'],
  'malice-snared': ['strands', 'web'],
  'malice-toxin': ['toxin', 'needle'],
  'malice-poisoned': ['toxin', 'cough'],
  'malice-sedated': ['douse', 'cough'],
  'on-lux': ['resolve'],
};

export const SHED: Cues = {
  'malice-stunned': ['resolve'],
  'malice-snared': ['strands', 'snap'],
  'malice-toxin': ['resolve'],
  'malice-poisoned': ['resolve'],
  'malice-sedated': ['resolve'],
};
