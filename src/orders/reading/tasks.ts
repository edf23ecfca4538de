// What a verb means depends on what it is done to: to open a cage is to free its prisoner, and to drop loot is no throw.
import { teamOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { type Deed, isMove, type Thing, type Verb } from '../order';

const USUAL_THINGS: Partial<Record<Verb, Thing>> = {
  take: 'loot',
  carry: 'loot',
  search: 'cache',
  free: 'cage',
  open: 'door',
  shut: 'door',
  escape: 'exit',
};
const OPENED_BY: Partial<Record<Thing, Verb>> = { loot: 'take', cache: 'search', cage: 'free', door: 'open' };

function verbFor({ verb, thing, target, cell, slots }: Deed, friend: boolean): Verb {
  const placed = cell !== undefined;
  if (['open', 'take', 'search', 'free'].includes(verb) && thing) return OPENED_BY[thing] ?? verb;
  if (verb === 'take' && target !== undefined) return 'carry';
  if (verb === 'throw' && !slots && (friend || thing === 'loot')) return 'drop';
  if (verb === 'smash' && thing === 'cage') return 'free';
  if (verb === 'smash' && target !== undefined) return 'attack';
  if (['shoot', 'attack', 'charge'].includes(verb) && thing && !placed && target === undefined) return 'smash';
  if (verb === 'leave' && friend) return 'alight';
  const goes = ['board', 'alight', 'leave'].includes(verb) && (placed || (thing && verb !== 'leave'));
  return goes ? 'move' : verb;
}

/** It is two deeds when something is to be carried somewhere. */
export function meant(world: World, fighter: FighterId, heard: Deed): Deed[] {
  // In "the nearest machine", it is the machine that is picked, and no enemy.
  const picksThing =
    heard.thing && typeof heard.target === 'string' && !['shoot', 'attack', 'charge', 'cover'].includes(heard.verb);
  const said = picksThing ? { ...heard, target: undefined } : heard;
  const { target, cell, thing } = said;
  const friend = typeof target === 'number' && teamOf(world, target) === teamOf(world, fighter);
  const verb = verbFor(said, friend);
  // In "drive the bike to F12" and "get off the bike", the bike goes without saying.
  if (verb === 'alight' || (verb === 'drive' && friend && world.fighter[target].nature?.seats))
    return [{ ...said, verb, target: undefined }];
  if (verb === 'free') return [{ verb, thing: 'cage' }];
  if (verb === 'carry' && (cell !== undefined || thing === 'exit')) {
    const load: Deed = target === undefined ? { verb: 'take', thing: 'loot' } : { verb, target };
    return [load, cell === undefined ? { verb: 'move', thing } : { verb: 'move', cell, towards: true }];
  }
  if (verb === 'carry' && target === undefined) return meant(world, fighter, { ...said, verb: 'take' });
  // In "move to F12 behind the crates", the cell says it all.
  if (verb === 'cover' || (cell !== undefined && isMove({ verb }))) return [{ ...said, verb, thing: undefined }];
  return [{ ...said, verb, thing: thing ?? (target === undefined ? USUAL_THINGS[verb] : undefined) }];
}
