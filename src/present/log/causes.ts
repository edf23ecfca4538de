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
  warp: 'The warp',
  unseenShot: 'A shot from nowhere',
  fumesTest: 'Toxic fumes',
  cache: 'the cache',
  plague: 'the plague',
  standOff: 'Stand-off',
  trampling: 'Trampling',
} as const;

const MISHAPS = new Map<string, string>([
  [CAUSES.fumes, 'chokes on the fumes'],
  [CAUSES.masonry, 'is hit by falling masonry'],
  [CAUSES.flames, 'is scorched by the flames'],
  [CAUSES.explosion, 'is caught in the explosion'],
  [CAUSES.collision, 'takes a knock in the collision'],
  [CAUSES.trap, 'sets off a trap'],
  [CAUSES.ripperjack, 'is mauled by the ripperjack'],
  ['The toxin', 'is racked by the toxin'],
  ['Screech', 'is deafened by the screech'],
  [CAUSES.bile, 'is spattered with bile'],
  [CAUSES.warp, 'is seared by its own power'],
  [CAUSES.unseenShot, 'is shot at from nowhere'],
]);

/** Each follows the victim's name. */
export const mishapOf = (cause: string) => MISHAPS.get(cause);
export const caughtText = (cause: string) =>
  mishapOf(cause) ?? `${cause.endsWith(' gas') ? 'is caught in the' : 'is hit:'} ${cause.toLowerCase()}`;

export const isRollFor = (event: BattleEvent, cause: string) => event.type === 'rolled' && event.cause === cause;
