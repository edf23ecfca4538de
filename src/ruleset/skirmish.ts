import { ROUND_LIMIT, type Setup, type SideSetup } from '../battle/setup';
import type { Gang } from '../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../content/houseRules';
import type { LevelFile } from '../content/level';
import type { Livery } from '../content/look';
import { sum } from '../rules/dice';
import { refitted, termsUnder } from './books/inForce';

export const SKIRMISH_TERMS: Setup['terms'] = {
  houseRules: SKIRMISH_HOUSE_RULES,
  conditions: [],
  roundLimit: ROUND_LIMIT,
};

/** For a gang with no colours of its own, or whose colours another side already wears. */
const SPARE_COLOURS = [
  { base: '#3ee6b0', main: '#1cb58a', trim: '#f2ead2', cloth: '#22484a', eye: '#ff7ad0' },
  { base: '#c78bff', main: '#9a52e8', trim: '#f2ead2', cloth: '#3c2c5c', eye: '#ffe14a' },
  { base: '#ffc93c', main: '#e8a81e', trim: '#2e2a26', cloth: '#5a4424', eye: '#8ff8ff' },
  { base: '#e8eef0', main: '#c2cace', trim: '#30363f', cloth: '#48505a', eye: '#ff8a30' },
];

/** Distances in RGB. Sides nearer than the first look alike, and at the second they are plainly different. */
const [ALIKE, DISTINCT] = [50, 110];

const channels = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const distanceFrom = (others: readonly { base: string }[], { base }: { base: string }) =>
  Math.min(
    DISTINCT,
    ...others.map((other) =>
      Math.sqrt(sum(channels(other.base).map((value, at) => (value - channels(base)[at]) ** 2))),
    ),
  );

const NUMERALS = ['I', 'II', 'III', 'IV'];

export interface Seat {
  gang: Gang;
  team: number;
  controller: string;
}

/** Gives each side a name and colours that no other side has. */
export function seatGangs(seats: readonly Seat[]): SideSetup[] {
  const sides: SideSetup[] = [];
  for (const { gang, team, controller } of seats) {
    const worn = sides.map(({ livery }) => livery);
    const claimed = [...worn, ...seats.flatMap((seat) => seat.gang.livery ?? [])];
    const [colours] = SPARE_COLOURS.toSorted((a, b) => distanceFrom(claimed, b) - distanceFrom(claimed, a));
    const twin = sides.some(({ name }) => name === gang.name);
    const spare: Livery = { ...colours, style: gang.livery?.style ?? 'viper' };
    const livery = gang.livery && !twin && distanceFrom(worn, gang.livery) >= ALIKE ? gang.livery : spare;
    const marked = (name: string) =>
      `${name.slice(0, 56)} ${NUMERALS[seats.slice(0, sides.length).filter((seat) => seat.gang.name === gang.name).length]}`;
    const fighters = twin
      ? gang.fighters.map((fighter) => ({ ...fighter, name: marked(fighter.name) }))
      : gang.fighters;
    const { name, personality } = gang;
    sides.push({
      name: twin ? marked(name) : name,
      livery,
      team,
      controller,
      ...(personality && { personality }),
      fighters,
    });
  }
  return sides;
}

/** The books are those of the terms, and then any more that the gangs are built with. All must have been loaded. */
export function skirmish(
  level: LevelFile,
  seats: readonly Seat[],
  wanted = SKIRMISH_TERMS,
  deployByHand = false,
): Setup {
  const terms = termsUnder(wanted, [...(wanted.books ?? []), ...seats.flatMap(({ gang }) => gang.books ?? [])]);
  const sides = seatGangs(seats).map((side) => ({
    ...side,
    fighters: side.fighters.map((fighter) => refitted(fighter, terms.rules)),
  }));
  return { level, sides, deployByHand, terms };
}
