// Work done by hand, and the turning points of a scenario.

import type { DeedId } from '../../../battle/events';
import { isOnBoard, nameOf, occupantOf } from '../../../battle/queries/fighters';
import { ridersOf } from '../../../battle/riding/queries';
import { cellName } from '../../../board/cellNames';
import { pieceAt } from '../../../board/terrain';
import { outcomeOf } from '../../log/rollLines';
import { alightingText, landingText, piecesText } from '../../log/scenarioLines';
import { weaponName } from '../../weaponName';
import { type BeatOf, rollsIn } from '../beats';
import { aftermathOf } from './harm';
import type { Clause, Teller, Voice } from './telling';

type Deed = (beat: BeatOf<'deedBegan'>, place: string, voice: Voice) => string | undefined;

const failed = (beat: BeatOf<'deedBegan'>) => rollsIn(beat, 'deed').some(({ verdict }) => verdict === 'fail');
const occupantIn = ({ world, opening }: BeatOf<'deedBegan'>) => {
  const id = occupantOf(world, opening.at);
  return id === undefined ? 'something out of sight' : nameOf(world, id);
};

const DEEDS: Record<DeedId, Deed> = {
  take: (_, place, voice) => `${voice('take', ['picks up', 'grabs', 'hefts'])} the loot at ${place}`,
  search(beat, place, voice) {
    const [roll] = rollsIn(beat, 'table');
    const search = `${voice('search', ['searches', 'digs through', 'turns over'])} the cache at ${place}`;
    const tone = roll && outcomeOf(roll)?.tone;
    if (tone === 'dull') return `${search}, but finds nothing`;
    return tone === 'safe' ? `${search}, and ${voice('find', ['comes up with', 'finds'])} loot` : search;
  },
  wreck: (beat, place, voice) =>
    beat.events.some(({ type }) => type === 'propDone')
      ? `${voice('wreck', ['wrecks', 'smashes up'])} the machine at ${place}`
      : `hammers at the machine at ${place}${failed(beat) ? ', but it holds' : ''}`,
  free: (beat) =>
    beat.events.some(({ type }) => type === 'propDone')
      ? 'forces the cage open'
      : `works at the cage${failed(beat) ? ', but the lock holds' : ''}`,
  escape: () => undefined,
  board: (beat, _, voice) => `${voice('board', ['climbs aboard', 'gets on to', 'boards'])} ${occupantIn(beat)}`,
  lift: (beat) => `shoulders the fallen ${occupantIn(beat)}`,
  drop({ world, opening }, place) {
    const [load] = ridersOf(world, opening.fighter);
    return load === undefined ? `puts the loot down at ${place}` : undefined;
  },
  door: ({ world, opening }, place) =>
    `${pieceAt(world.terrain, opening.at).id === 'door' ? 'opens' : 'shuts'} the door at ${place}`,
  smash(beat) {
    const { fighter, slot = 0, at } = beat.opening;
    const missed = rollsIn(beat, 'hit').at(-1)?.verdict === 'miss';
    const attack = `turns the ${weaponName(beat.world, fighter, slot)} on ${piecesText(beat.world, [at])}`;
    if (beat.events.some(({ type }) => type === 'terrainSet')) return `${attack}, and leaves only rubble`;
    return missed ? `${attack}, but misses` : attack;
  },
  draw: () => undefined,
};

export const tellDeed: Teller<'deedBegan'> = (beat, { voice }) => {
  const { fighter: subject, deed, at } = beat.opening;
  const text = DEEDS[deed](beat, cellName(beat.world.terrain, at), voice);
  const events = beat.events.filter(({ type }) => type !== 'propDone' && type !== 'terrainSet');
  return [...(text ? [{ subject, text, open: !text.includes(', ') }] : []), ...aftermathOf({ ...beat, events }, voice)];
};

export const tellLoot: Teller<'propMoved'> = ({ opening: { fighter: subject, how, cell }, world }) => {
  if (how === 'dropped') return [{ text: `${nameOf(world, subject)}'s loot falls ${landingText(world, cell)}` }];
  return [{ subject, text: how === 'banked' ? 'gets the loot home' : 'makes off with some loot', open: true }];
};

export const tellAlighting: Teller<'alighted'> = ({ opening, world }) => [
  { subject: opening.fighter, text: alightingText(world, opening) },
];

export const tellSpotted: Teller<'spotted'> = (
  { opening: { fighter }, world },
  { voice, earlier, later },
): Clause[] => {
  const [first, last] = [earlier[0]?.opening, earlier.at(-1)?.opening];
  // One side's view learns where it is only afterwards.
  const next = later[0]?.opening;
  const cell = next?.type === 'sighted' && next.fighter === fighter ? next.cell : world.position[fighter];
  const place =
    isOnBoard(world, fighter) || cell !== world.position[fighter] ? ` at ${cellName(world.terrain, cell)}` : '';
  if (last?.type === 'rolled' && last.purpose === 'spot') {
    const verb = voice('spots', ['spots', 'catches sight of', 'picks out']);
    return [{ subject: last.fighter, text: `${verb} ${nameOf(world, fighter)}${place}` }];
  }
  if (first?.type === 'activated' && first.fighter === fighter)
    return [{ subject: fighter, text: `breaks cover${isOnBoard(world, fighter) ? '' : place}`, open: true }];
  return [{ subject: fighter, text: `is discovered${place}` }];
};
