// The causes that events give by name, where they are told or shown in a way of their own.
import type { BattleEvent } from '../../battle/events';

export const CAUSES = {
  fumes: 'The fumes',
  masonry: 'Falling masonry',
  flames: 'The flames',
  explosion: 'The explosion',
  collision: 'The collision',
  trap: 'A trap',
  ripperjack: 'The ripperjack',
  bile: 'Acidic bile',
  unseenShot: 'A shot from nowhere',
  fumesTest: 'Toxic fumes',
  cache: 'the cache',
  plague: 'the plague',
  trampling: 'Trampling',
} as const;

export const isRollFor = (event: BattleEvent, cause: string) => event.type === 'rolled' && event.cause === cause;
