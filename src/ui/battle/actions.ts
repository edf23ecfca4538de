import type { Action } from '../../present/guide/guidance';

/** In the order of the action bar, whose keys are 1 to 9, 0, U and B. */
export const ACTIONS: readonly Action[] = [
  'move',
  'shoot',
  'melee',
  'watch',
  'jump',
  'finish',
  'disengage',
  'withdraw',
  'area',
  'treat',
  'use',
  'ability',
];

export const hotkeyAt = (place: number) => '1234567890UB'[place];
