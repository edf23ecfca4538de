// The causes that events give by name, where they are told or shown in a way of their own.
import type { BattleEvent, EventOf } from '../../battle/events';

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
  ['Screech', 'is deafened by the screech'],
  [CAUSES.bile, 'is spattered with bile'],
  [CAUSES.warp, 'is seared by its own power'],
  [CAUSES.unseenShot, 'is shot at from nowhere'],
]);

/** It follows the victim's name. A book's poison is known by how it lingers, whatever it is called. */
export const mishapOf = ({ cause, lingering }: EventOf<'caught'>) =>
  lingering?.how === 'drugged' ? `is racked by ${cause.toLowerCase()}` : MISHAPS.get(cause);

/** Any other cause is the name of a weapon or a rule, of which a gas is not said to hit. */
export const caughtText = (hit: EventOf<'caught'>) =>
  mishapOf(hit) ?? `${hit.cause.endsWith(' gas') ? 'is caught in the' : 'is hit:'} ${hit.cause.toLowerCase()}`;

export const isRollFor = (event: BattleEvent, cause: string) => event.type === 'rolled' && event.cause === cause;
