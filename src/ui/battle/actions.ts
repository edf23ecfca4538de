import type { Action } from '../../present/guide/guidance';

/** In the order of the action bar, whose keys are 1 to 8. */
export const ACTIONS: readonly Action[] = [
  'move',
  'shoot',
  'melee',
  'watch',
  'jump',
  'finish',
  'disengage',
  'withdraw',
];
