// A blast that misses scatters 2D6 cells. A double 1 or 6 is a Loose Cannon, with a chart of its own.

import type { Burst } from '../../../battle/queries/bursts';
import { combatantOf, contextOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import type { Straying } from '../../../battle/queries/straying';
import { risk } from '../../../battle/systems/shooting';
import { makeRoll, rollFace, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { COMPASS, HEADINGS } from '../../../board/templates';
import type { Cell } from '../../../board/terrain';
import { isNatural } from '../../../content/arms';
import { counted } from '../../../content/words';
import { stepsFor } from '../../../rules/attack/hooks';
import { bystander } from '../../../rules/attack/planAmmo';
import type { Attack } from '../../../rules/steps/attack';
import { planMalfunction } from '../malfunction/chart';
import {
  CHART,
  cellsOf,
  chanceOfRow,
  chanceWithin,
  isLoose,
  ordinaryLandings,
  WILD_SCATTERS,
  wildLandings,
} from './chances';
import { flightOf, scattered } from './flight';

export const LOOSE_CANNON = 'blast-scatter';

/** What a creature is born with cannot blow up in its hands, and is merely wasted. */
function malfunctionOf(table: Table, { fighter, slot }: Burst): Attack {
  const [context, user] = [contextOf(table), combatantOf(table.world, fighter)];
  return {
    steps: stepsFor(context, [user]).attack,
    parties: [bystander(user), bystander(user)],
    ...(!isNatural(armAt(table.world, fighter, slot)) && { hazard: planMalfunction(context, user, slot, true) }),
  };
}

/** A wild shot has no limit. */
function rollDistance(turn: Turn, fighter: FighterId, limit?: number) {
  const wild = limit === undefined;
  const words = wild ? 'sends it corkscrewing on' : 'misses: distance';
  return makeRoll(turn, fighter, { purpose: 'scatter', dice: 2, cause: 'Distance', words }, (faces) => {
    const loose = !wild && isLoose(faces);
    const total = cellsOf(faces);
    const cells = wild || total <= limit ? counted(total, 'cell') : `Half range: ${Math.floor(limit)}`;
    const text = loose ? 'Loose Cannon' : cells;
    return { verdict: 'total', total, loose, reading: { text, tone: loose ? 'harm' : 'plain' } };
  });
}

function rollHeading(turn: Turn, fighter: FighterId) {
  const roll = {
    purpose: 'scatter',
    sides: COMPASS.length,
    cause: 'Direction',
    words: 'misses: direction',
  } as const;
  return rollFace(turn, fighter, roll, (face) => ({ text: HEADINGS[face - 1], tone: 'plain' })) - 1;
}

function looseCannon(turn: Turn, aimed: Burst, start: Cell): Cell | undefined {
  const { fighter, slot, at } = aimed;
  const roll = { purpose: 'chart', cause: 'Loose Cannon', words: 'rolls on the Loose Cannon chart' } as const;
  const row = CHART[rollFace(turn, fighter, roll, (face) => ({ text: CHART[face - 1], tone: 'harm' })) - 1];
  if (row === 'Argh!') return void risk(turn, fighter, slot, malfunctionOf(turn, aimed), 1);
  if (row === 'Gone') {
    const text = '’s shot soars off into the dark, and is never seen again';
    return void turn.emit({ type: 'befell', fighter, trait: LOOSE_CANNON, text, at, slot });
  }
  let spot = start;
  for (let times = 0; times < WILD_SCATTERS; times++) {
    const { total } = rollDistance(turn, fighter);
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
  within: chanceWithin,
  roll(turn, aimed) {
    const { start, limit, landing } = flightOf(turn, aimed);
    const { total, loose } = rollDistance(turn, aimed.fighter, limit);
    return loose ? looseCannon(turn, aimed, start) : landing(rollHeading(turn, aimed.fighter), total);
  },
  backfire(table, aimed) {
    const [attack, chance] = [malfunctionOf(table, aimed), chanceOfRow('Argh!')];
    return { attack, chance };
  },
};
