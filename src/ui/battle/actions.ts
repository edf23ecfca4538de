import type { Action } from '../../present/guide/guidance';

/** In the order of the action bar, whose keys are 1 to 9 and then 0. */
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
];

export const hotkeyAt = (place: number) => String((place + 1) % 10);
