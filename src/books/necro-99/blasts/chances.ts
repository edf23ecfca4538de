// The scatter dice, and the chance of each place that they can send a blast to.
import { COMPASS } from '../../../board/templates';
import { type Cell, NOWHERE, perTerrain, type Terrain } from '../../../board/terrain';
import { sum } from '../../../rules/dice';
import { throwsOf } from '../../../rules/throws';
import { scattered, stepsIn } from './flight';

export const CHART = ['Argh!', 'Whoosh!', 'Whoosh!', 'Whoosh!', 'Whoosh!', 'Gone'] as const;
export const WILD_SCATTERS = 3;

type Landings = readonly (readonly [spot: number, chance: number])[];

export const isLoose = ([one, other]: readonly number[]) => one === other && (one === 1 || one === 6);
/** A double counts one die, except for the two that only a wild shot goes on to use. */
export const cellsOf = (faces: readonly number[]) => (faces[0] === faces[1] && !isLoose(faces) ? faces[0] : sum(faces));

function distancesOf(throws: ReturnType<typeof throwsOf>) {
  const chances = new Map<number, number>();
  for (const { faces, chance } of throws) chances.set(cellsOf(faces), (chances.get(cellsOf(faces)) ?? 0) + chance);
  return [...chances];
}
const ORDINARY = distancesOf(throwsOf(2, 6).filter(({ faces }) => !isLoose(faces)));
const WILD = distancesOf(throwsOf(2, 6));
const LOOSE = 1 - sum(ORDINARY.map(([, chance]) => chance));
export const chanceOfRow = (row: (typeof CHART)[number]) =>
  (LOOSE * CHART.filter((each) => each === row).length) / CHART.length;

const HOPS = COMPASS.flatMap((_, heading) =>
  WILD.map(([cells, chance]) => ({ heading, cells, chance: chance / COMPASS.length })),
);

const hopsBy = (move: (from: number, heading: number, cells: number) => number, from: number) =>
  HOPS.map(({ heading, cells }) => move(from, heading, cells));

/** Three scatters are 60,000 hops on an open board, so chances flow through flat arrays, whose first place is the pit. */
function corkscrew(size: number, start: number, hopsFrom: (from: number) => readonly number[]): Landings {
  let spots = new Float64Array(size + 1);
  spots[start - NOWHERE] = 1;
  for (let times = 0; times < WILD_SCATTERS; times++) {
    const next = new Float64Array(size + 1);
    for (let place = 0; place <= size; place++) {
      if (!spots[place]) continue;
      const hops = hopsFrom(place + NOWHERE);
      for (let hop = 0; hop < hops.length; hop++) next[hops[hop] - NOWHERE] += spots[place] * HOPS[hop].chance;
    }
    spots = next;
  }
  return Array.from(spots, (chance, place) => [place + NOWHERE, chance] as const).filter(([, chance]) => chance);
}

const hopsIn = perTerrain(() => new Map<Cell, Cell[]>());

export function wildLandings(terrain: Terrain, start: Cell) {
  const known = hopsIn(terrain);
  return corkscrew(terrain.floors.length, start, (from) => {
    const hops = known.get(from) ?? hopsBy((...flight) => scattered(terrain, ...flight), from);
    known.set(from, hops);
    return hops;
  });
}

/** A plain that is wide enough for any flight from its middle, numbered by rows. */
const PLAIN = 81;
const MIDDLE = (PLAIN * PLAIN - 1) / 2;
let wildOnThePlain: Landings | undefined;

function acrossThePlain(from: number, heading: number, cells: number, limit?: number) {
  const [x, y] = COMPASS[heading];
  return from + (x + y * PLAIN) * stepsIn(heading, cells, limit);
}

export function* ordinaryLandings(landing: (heading: number, cells: number) => number, miss: number) {
  for (const heading of COMPASS.keys())
    for (const [cells, chance] of ORDINARY) yield [landing(heading, cells), (miss * chance) / COMPASS.length] as const;
}

export function chanceWithin(radius: number, range: number) {
  const shareOf = (spots: Iterable<readonly [number, number]>) =>
    sum(
      Array.from(spots, ([spot, chance]) => {
        const [x, y] = [spot % PLAIN, Math.floor(spot / PLAIN)].map((place) => place - (PLAIN - 1) / 2);
        return x * x + y * y <= radius * radius ? chance : 0;
      }),
    );
  wildOnThePlain ??= corkscrew(PLAIN * PLAIN, MIDDLE, (from) => hopsBy(acrossThePlain, from));
  const ordinary = ordinaryLandings((heading, cells) => acrossThePlain(MIDDLE, heading, cells, range / 2), 1);
  return shareOf(ordinary) + chanceOfRow('Whoosh!') * shareOf(wildOnThePlain);
}
