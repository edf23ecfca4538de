// Each deed in words.
import type { DeedId } from '../battle/events';
import { nameOf, occupantOf } from '../battle/queries/fighters';
import { ridersOf } from '../battle/riding/queries';
import type { FighterId, World } from '../battle/world';
import { cellName } from '../board/cellNames';
import { type Cell, pieceAt } from '../board/terrain';

interface Done {
  fighter: FighterId;
  deed: DeedId;
  at: Cell;
}

/** The verb as an order and as a report, and what it is done to. The world is from before the deed. */
function partsOf(world: World, { fighter, deed, at }: Done): [order: string, report: string, object: string] {
  const place = cellName(world.terrain, at);
  const piece = pieceAt(world.terrain, at);
  const occupant = occupantOf(world, at);
  const who = occupant === undefined ? '' : nameOf(world, occupant);
  const [load] = ridersOf(world, fighter);
  const parts: Record<DeedId, [string, string, string]> = {
    take: ['Pick up', 'picks up', `the loot at ${place}`],
    search: ['Search', 'searches', `the cache at ${place}`],
    wreck: ['Wreck', 'tries to wreck', `the machine at ${place}`],
    free: ['Open', 'tries to open', 'the cage'],
    escape: ['Leave by', 'makes for', 'the way out'],
    board: ['Board', 'boards', who],
    lift: ['Carry', 'shoulders', who],
    drop: ['Put down', 'puts down', load === undefined ? 'the loot' : nameOf(world, load)],
    door: piece.id === 'door' ? ['Open', 'opens', `the door at ${place}`] : ['Shut', 'shuts', `the door at ${place}`],
    smash: ['Smash', 'attacks', `the ${piece.name.toLowerCase()} at ${place}`],
    draw: ['Draw', 'goes for', 'a weapon'],
  };
  return parts[deed];
}

export function deedTitle(world: World, done: Done) {
  const [order, , object] = partsOf(world, done);
  return `${order} ${object}`;
}

/** It follows the fighter's name. */
export const deedText = (world: World, done: Done) => partsOf(world, done).slice(1).join(' ');

export const deedVerb = (world: World, done: Done) => partsOf(world, done)[0].replace(/ by$/, '');
