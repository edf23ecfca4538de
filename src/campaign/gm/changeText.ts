// How the journal words a value that the GM has changed.
import { counted, listed } from '../../content/words';
import { territoryName } from '../map/territories';
import type { Game } from '../step';

const LONGEST = 300;

function nameOf(game: Game, id: string) {
  const { campaign, rules } = game;
  const territory = campaign.territories.find((each) => each.id === id);
  if (territory) return territoryName(game, territory);
  const named = [...campaign.gangs, ...campaign.players, ...rules.sector.places, ...rules.territories];
  const trait = Object.hasOwn(rules.market.traits, id) ? rules.market.traits[id] : undefined;
  return (named.find((each) => each.id === id) ?? trait)?.name ?? id;
}

function shown(game: Game, value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return nameOf(game, String(value)).slice(0, LONGEST);
  if ('with' in value && 'name' in value && Array.isArray(value.with) && value.with.length)
    return `${value.name} with ${listed(value.with)}`;
  if ('name' in value) return String(value.name);
  if ('why' in value && 'until' in value)
    return `${value.why} for ${counted(Number(value.until) - game.campaign.day, 'day')}`;
  return Object.entries(value)
    .map(([key, each]) => `${nameOf(game, key)} ${shown(game, each)}`)
    .join(', ')
    .slice(0, LONGEST);
}

/** Those of `items` that `others` lacks, counting repeats. */
const beyond = (items: string[], others: string[]) =>
  others.reduce((left, other) => (left.includes(other) ? left.toSpliced(left.indexOf(other), 1) : left), items);

/** It follows "changes this for that". A list is told by what it gains and loses. */
export function changeText(game: Game, was: unknown, now: unknown) {
  if (!Array.isArray(was) || !Array.isArray(now)) return ` from ${shown(game, was)} to ${shown(game, now)}`;
  const [before, after] = [was, now].map((items) => items.map((item) => shown(game, item)));
  const changes = Object.entries({ adds: beyond(after, before), removes: beyond(before, after) })
    .filter(([, items]) => items.length)
    .map(([verb, items]) => `${verb} ${listed(items)}`);
  return changes.length ? `: ${changes.join('; ')}` : '';
}
