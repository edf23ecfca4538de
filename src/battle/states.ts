/** The marks that the battle itself gives and takes away. Their effects are traits like any other. */
export const STATES = {
  burning: 'burning',
  burrowed: 'burrowed',
  encumbered: 'encumbered',
  entrenched: 'entrenched',
  hasty: 'hasty',
  jolted: 'jolted',
  manning: 'manning',
  offGuard: 'off-guard',
  speeding: 'speeding',
  staring: 'staring',
  underway: 'underway',
} as const;
