// What befalls one who is alight: the stagger, the wounds, the fight against the flames, and the end.

import type { BattleEvent } from '../../../battle/events';
import {
  fightersWhere,
  isEngaged,
  isOnBoard,
  isStanding,
  isVehicle,
  mishapTo,
  testFor,
} from '../../../battle/queries/fighters';
import { movesAmong, routesOf } from '../../../battle/queries/movement';
import { isSteady } from '../../../battle/queries/scares';
import { STATES } from '../../../battle/states';
import { changeBody, giveMark } from '../../../battle/systems/harm';
import { suffer } from '../../../battle/systems/resolve';
import { travel } from '../../../battle/systems/travel';
import { endActivation } from '../../../battle/systems/turnOrder';
import { passesTest, rollFace, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { COMPASS, HEADINGS, strayPath } from '../../../board/templates';
import { counted } from '../../../content/words';
import { plainStrike } from '../../../rules/attack/planStrike';
import { plainVolley } from '../../../rules/attack/planVolley';
import { marked, unmarked } from '../../../rules/body';
import { certain, type Modifier } from '../../../rules/roll';
import type { Volley } from '../../../rules/steps/attack';
import { PINNED } from '../pinning/pinned';
import { BURNT, countersOn, FLAMED, withCounters } from './counters';

const ON_FIRE = 'On fire';
const STAGGER_CELLS = 3;

export const isAlight = ({ world }: Table, id: FighterId) => isOnBoard(world, id) && countersOn(world.body[id]) > 0;

/** A die and the counters must come to no more than the victim's Initiative. */
export function smotherTest(table: Table, victim: FighterId, help: Modifier[] = []) {
  const counters = countersOn(table.world.body[victim]);
  const modifiers = [{ label: counted(counters, 'counter'), value: -counters }, ...help];
  return testFor(table, victim, 'i', 'fire', modifiers);
}

/** One wound for each counter, which no armour stops. */
function burnOf(table: Table, id: FighterId) {
  const hit = {
    ...plainStrike('mishap', ON_FIRE, 0),
    wound: certain(ON_FIRE),
    unsaved: true,
    points: 'D6',
    ignoresToughness: true,
  } as const;
  const attack = mishapTo(table, id, hit);
  return { ...attack, volley: plainVolley((attack.volley as Volley).strike, countersOn(table.world.body[id])) };
}

export const stoke = (turn: Turn, id: FighterId) =>
  changeBody(turn, id, withCounters(turn.world.body[id], countersOn(turn.world.body[id]) + 1));

/** One whose flames go out is left in the dirt. */
export function dampen(turn: Turn, id: FighterId) {
  const { world } = turn;
  const left = countersOn(world.body[id]) - 1;
  changeBody(turn, id, withCounters(world.body[id], left));
  if (!left && isStanding(world, id) && !isSteady(turn, id, id)) giveMark(turn, id, PINNED);
}

function burn(turn: Turn, id: FighterId) {
  suffer(turn, id, burnOf(turn, id), id, { lingering: { marks: [...FLAMED, STATES.burning], how: 'fire' } });
  if (!isAlight(turn, id)) return;
  const threshold = smotherTest(turn, id);
  const roll = { purpose: 'test', dice: 1, threshold, words: 'beats at the flames' } as const;
  const readings = { pass: { text: 'Dies down', tone: 'safe' }, fail: { text: 'Spreads', tone: 'harm' } } as const;
  if (passesTest(turn, id, roll, readings)) dampen(turn, id);
  else if (countersOn(turn.world.body[id]) < FLAMED.length) stoke(turn, id);
}

/** It stops short of a wall, an edge, an enemy or anyone in the way. */
function stagger(turn: Turn, id: FighterId) {
  const { world } = turn;
  const roll = (sides: number, words: string, read: (face: number) => string) =>
    rollFace(turn, id, { purpose: 'chart', sides, cause: ON_FIRE, words }, (face) => ({
      text: read(face),
      tone: 'plain',
    }));
  const heading = roll(COMPASS.length, 'staggers blindly', (face) => HEADINGS[face - 1]) - 1;
  const cells = roll(STAGGER_CELLS, 'staggers on', (face) => counted(face, 'cell'));
  const routes = movesAmong(world, id, routesOf(world, id, 2 * cells));
  const steps = strayPath(world.terrain, world.position[id], heading, cells)
    .slice(1)
    .map((cell) => routes.find((route) => route.cell === cell));
  const blocked = steps.indexOf(undefined);
  const route = (blocked < 0 ? steps : steps.slice(0, blocked)).at(-1);
  if (route) travel(turn, id, route, 'stagger');
}

export function followFire(turn: Turn, event: BattleEvent) {
  const { world } = turn;
  if (event.type === 'roundEnded')
    for (const id of fightersWhere(world, (each) => isAlight(turn, each))) burn(turn, id);
  if (event.type === 'activated' && isAlight(turn, event.fighter) && isStanding(world, event.fighter)) {
    if (!isEngaged(world, event.fighter) && world.carrier[event.fighter] === null) stagger(turn, event.fighter);
    if (world.activation?.fighter === event.fighter) endActivation(turn);
  }
  if (event.type !== 'bodyChanged') return;
  const { fighter } = event;
  const body = world.body[fighter];
  if (body.state === 'out' && countersOn(body)) {
    changeBody(turn, fighter, marked(withCounters(body, 0), BURNT));
  } else if (body.marks.includes(STATES.burning) && !isVehicle(world, fighter)) {
    // A fire from any other source burns by these rules too.
    changeBody(turn, fighter, withCounters(unmarked(body, STATES.burning), Math.max(1, countersOn(body))));
  }
}
