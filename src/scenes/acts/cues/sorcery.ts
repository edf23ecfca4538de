import type { Cues } from '../harm';

export const GAINED: Cues = {
  entranced: ['glare', 'field'],
  'daemon-possessed': ['rage', 'screech'],
};
