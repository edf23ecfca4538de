// What a scenario has put in a cell, in words.
import { propsOfKind } from '../../battle/scenario/goals';
import type { Prop, World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { teamName } from '../result';

/** Before somebody has seen to it, and after. */
const PROP_WORDS: Record<Prop['kind'], [string, string]> = {
  loot: ['loot', 'loot'],
  cache: ['a cache', 'a searched cache'],
  site: ['a machine to wreck', 'a wrecked machine'],
  cage: ['the prisoner’s cage', 'an open cage'],
  checkpoint: ['checkpoint', 'checkpoint'],
};

export const featuresAt = (world: World, cell: Cell) => [
  ...world.props.flatMap(({ kind, cell: at, doneBy }, prop) => {
    if (at !== cell) return [];
    const words = PROP_WORDS[kind][Number(doneBy !== null)];
    return kind === 'checkpoint' ? `${words} ${propsOfKind(world, kind).indexOf(prop) + 1}` : words;
  }),
  ...world.grounds
    .filter(({ cells }) => cells.includes(cell))
    .map(({ kind, team }) => `${kind === 'base' ? 'base of' : 'way out for'} ${teamName(world, team)}`),
];
