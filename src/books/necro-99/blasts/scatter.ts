// A blast that misses scatters 2D6 cells. A double 1 or 6 is a Loose Cannon, with a chart of its own.
import type { Burst } from '../../../battle/queries/bursts';
import { combatantOf, contextOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import type { Straying } from '../../../battle/queries/straying';
import { risk } from '../../../battle/systems/shooting';
import { makeRoll, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { COMPASS, HEADINGS } from '../../../board/templates';
import { type Cell, perTerrain, type Terrain } from '../../../board/terrain';
import { isNatural } from '../../../content/arms';
import { counted } from '../../../content/words';
import { attackOdds, expected } from '../../../rules/attack/attackOdds';
import { stepsFor } from '../../../rules/attack/hooks';
import { bystander } from '../../../rules/attack/planAmmo';
import { sum } from '../../../rules/dice';
import type { Attack } from '../../../rules/steps/attack';
import { outcomeIn } from '../../../rules/steps/hazard';
import { throwsOf } from '../../../rules/throws';
import { BOOM, planMalfunction } from '../malfunction/chart';
import { flightOf, scattered, stepsIn } from './flight';

export const LOOSE_CANNON = 'blast-scatter';

const CHART = ['Argh!', 'Whoosh!', 'Whoosh!', 'Whoosh!', 'Whoosh!', 'Gone'] as const;
const WILD_SCATTERS = 3;

const isLoose = ([one, other]: readonly number[]) => one === other && (one === 1 || one === 6);
/** A double counts one die, except for the two that only a wild shot goes on to use. */
const cellsOf = (faces: readonly number[]) => (faces[0] === faces[1] && !isLoose(faces) ? faces[0] : sum(faces));

function distancesOf(throws: ReturnType<typeof throwsOf>) {
  const chances = new Map<number, number>();
  for (const { faces, chance } of throws) chances.set(cellsOf(faces), (chances.get(cellsOf(faces)) ?? 0) + chance);
  return [...chances];
}
const ORDINARY = distancesOf(throwsOf(2, 6).filter(({ faces }) => !isLoose(faces)));
const WILD = distancesOf(throwsOf(2, 6));
const LOOSE = 1 - sum(ORDINARY.map(([, chance]) => chance));
const chanceOfRow = (row: (typeof CHART)[number]) =>
  (LOOSE * CHART.filter((each) => each === row).length) / CHART.length;

function corkscrew(start: number, move: (from: number, heading: number, cells: number) => number) {
  let spots = new Map([[start, 1]]);
  for (let times = 0; times < WILD_SCATTERS; times++) {
    const next = new Map<number, number>();
    for (const [from, reached] of spots)
      for (let heading = 0; heading < COMPASS.length; heading++)
        for (const [cells, chance] of WILD) {
          const spot = move(from, heading, cells);
          next.set(spot, (next.get(spot) ?? 0) + (reached * chance) / COMPASS.length);
        }
    spots = next;
  }
  return spots;
}

const wildLandingsIn = perTerrain(() => new Map<Cell, Map<Cell, number>>());

function wildLandings(terrain: Terrain, start: Cell) {
  const known = wildLandingsIn(terrain);
  const spots = known.get(start) ?? corkscrew(start, (...flight) => scattered(terrain, ...flight));
  known.set(start, spots);
  return spots;
}

/** A plain that is wide enough for any flight from its middle, numbered by rows. */
const PLAIN = 81;
const MIDDLE = (PLAIN * PLAIN - 1) / 2;
let wildOnThePlain: Map<number, number> | undefined;

function acrossThePlain(from: number, heading: number, cells: number, limit?: number) {
  const [x, y] = COMPASS[heading];
  return from + (x + y * PLAIN) * stepsIn(heading, cells, limit);
}

function* ordinaryLandings(landing: (heading: number, cells: number) => number, miss: number) {
  for (const heading of COMPASS.keys())
    for (const [cells, chance] of ORDINARY) yield [landing(heading, cells), (miss * chance) / COMPASS.length] as const;
}

/** What a creature is born with cannot blow up in its hands, and is merely wasted. */
function malfunctionOf(table: Table, { fighter, slot }: Burst): Attack {
  const [context, user] = [contextOf(table), combatantOf(table.world, fighter)];
  return {
    steps: stepsFor(context, [user]).attack,
    parties: [bystander(user), bystander(user)],
    ...(!isNatural(armAt(table.world, fighter, slot)) && { hazard: planMalfunction(context, user, slot, true) }),
  };
}

function rollDistance(turn: Turn, fighter: FighterId, wild: boolean) {
  const words = wild ? 'sends it corkscrewing on' : 'misses: distance';
  return makeRoll(turn, fighter, { purpose: 'scatter', dice: 2, cause: 'Distance', words }, (faces) => {
    const loose = !wild && isLoose(faces);
    const total = cellsOf(faces);
    const text = loose ? 'Loose Cannon' : counted(total, 'cell');
    return { verdict: 'total', total, loose, reading: { text, tone: loose ? 'harm' : 'plain' } };
  });
}

function rollHeading(turn: Turn, fighter: FighterId) {
  const roll = {
    purpose: 'scatter',
    dice: 1,
    sides: COMPASS.length,
    cause: 'Direction',
    words: 'misses: direction',
  } as const;
  const read = ([total]: number[]) =>
    ({ verdict: 'total', total, reading: { text: HEADINGS[total - 1], tone: 'plain' } }) as const;
  return makeRoll(turn, fighter, roll, read).total - 1;
}

function looseCannon(turn: Turn, aimed: Burst, start: Cell): Cell | undefined {
  const { fighter, slot, at } = aimed;
  const roll = { purpose: 'chart', dice: 1, cause: 'Loose Cannon', words: 'rolls on the Loose Cannon chart' } as const;
  const { reading } = makeRoll(turn, fighter, roll, ([total]) => ({
    verdict: 'total',
    total,
    reading: { text: CHART[total - 1], tone: 'harm' },
  }));
  if (reading.text === 'Argh!') return void risk(turn, fighter, slot, malfunctionOf(turn, aimed), 1);
  if (reading.text === 'Gone') {
    const text = '’s shot soars off into the dark, and is never seen again';
    return void turn.emit({ type: 'befell', fighter, trait: LOOSE_CANNON, text, at, slot });
  }
  let spot = start;
  for (let times = 0; times < WILD_SCATTERS; times++) {
    const { total } = rollDistance(turn, fighter, true);
    spot = scattered(turn.world.terrain, spot, rollHeading(turn, fighter), total);
  }
  return spot;
}

export const SCATTER: Straying = {
  *landings(table, aimed, miss, roughly) {
    const { start, landing } = flightOf(table, aimed);
    yield* ordinaryLandings(landing, miss);
    if (roughly) return;
    const wild = miss * chanceOfRow('Whoosh!');
    for (const [spot, chance] of wildLandings(table.world.terrain, start)) yield [spot, wild * chance];
  },
  within(radius, range) {
    const shareOf = (spots: Iterable<readonly [number, number]>) =>
      sum(
        Array.from(spots, ([spot, chance]) => {
          const [x, y] = [spot % PLAIN, Math.floor(spot / PLAIN)].map((place) => place - (PLAIN - 1) / 2);
          return x * x + y * y <= radius * radius ? chance : 0;
        }),
      );
    wildOnThePlain ??= corkscrew(MIDDLE, acrossThePlain);
    const ordinary = ordinaryLandings((heading, cells) => acrossThePlain(MIDDLE, heading, cells, range / 2), 1);
    return shareOf(ordinary) + chanceOfRow('Whoosh!') * shareOf(wildOnThePlain);
  },
  roll(turn, aimed) {
    const { start, landing } = flightOf(turn, aimed);
    const { total, loose } = rollDistance(turn, aimed.fighter, false);
    return loose ? looseCannon(turn, aimed, start) : landing(rollHeading(turn, aimed.fighter), total);
  },
  backfire(table, aimed) {
    const [attack, chance] = [malfunctionOf(table, aimed), chanceOfRow('Argh!')];
    const booms = expected(attackOdds(attack, 1).endings, ({ due }) => outcomeIn(due) === BOOM);
    return { attack, chance, bursts: chance * booms };
  },
};
