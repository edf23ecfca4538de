// Between one deed and the next, whatever depends on the state of the board is brought into line with it.

import { pieceAt } from '../../board/terrain';
import { DEFENDERS } from '../../content/scenario';
import { isLaden } from '../deeds/carrying';
import { fightersWhere, hasSetting, isOnBoard, natureOf, strideOf, teamOf, traitsOf } from '../queries/fighters';
import { mourn } from '../riding/mishaps';
import { mountOf } from '../riding/queries';
import { seatingSystem } from '../riding/seating';
import { propSystem } from '../scenario/props';
import { STATES } from '../states';
import { discoverySystem } from '../stealth/alarm';
import type { Turn } from '../turn';
import type { FighterId, Table } from '../world';
import { changeBody } from './harm';

const CIRCUMSTANCES: readonly string[] = [STATES.encumbered, STATES.entrenched, STATES.jolted, STATES.staring];

/** The marks that a fighter has only because of where it is and what it holds. */
function circumstancesOf(table: Table, id: FighterId) {
  const { world } = table;
  const mount = mountOf(world, id);
  const laden = !natureOf(world, id).seats && isLaden(world, id);
  const { moving, mark } = mount === undefined ? { moving: undefined, mark: undefined } : strideOf(table, mount);
  return [
    laden && STATES.encumbered,
    teamOf(world, id) === DEFENDERS && !world.breached && hasSetting(table, 'base') && STATES.entrenched,
    mount !== undefined && world.body[mount].marks.some((each) => each === moving || each === mark) && STATES.jolted,
    mount !== undefined && traitsOf(table, mount).find((hooks) => hooks.lends)?.lends,
    world.standOff && STATES.staring,
  ].filter((each) => typeof each === 'string');
}

function circumstanceSystem(turn: Turn) {
  const { world, ruleset } = turn;
  const lent = world.fighter.flatMap(({ nature, traits }) =>
    nature?.seats ? traits.flatMap((id) => ruleset.traits[id].lends ?? []) : [],
  );
  for (const id of fightersWhere(world, (each) => isOnBoard(world, each))) {
    const wanted = circumstancesOf(turn, id);
    const { marks } = world.body[id];
    const kept = marks.filter(
      (mark) => wanted.includes(mark) || !(CIRCUMSTANCES.includes(mark) || lent.includes(mark)),
    );
    const next = [...new Set([...kept, ...wanted])];
    if (kept.length < marks.length || next.length > kept.length)
      changeBody(turn, id, { ...world.body[id], marks: next });
  }
}

function doorSystem({ world, emit }: Turn) {
  const cells = world.position.filter((cell) => pieceAt(world.terrain, cell).id === 'door');
  if (cells.length) emit({ type: 'terrainSet', cells: [...new Set(cells)], piece: 'd', cause: 'door' });
}

const isPlainSkirmish = ({ world }: Turn) =>
  !world.scenario &&
  !world.grounds.length &&
  world.fighter.every(
    ({ nature }, id) => !nature && world.carrier[id] === null && !world.body[id].marks.includes(STATES.encumbered),
  );

/** `since` is how many of this command's events have been seen to already. It gives the new count. */
export function upkeep(turn: Turn, since: number) {
  doorSystem(turn);
  if (isPlainSkirmish(turn)) return turn.events.length;
  // One loss can bring on another, which is then at the end of the list.
  for (let place = since; place < turn.events.length; place++) {
    const event = turn.events[place];
    if (event.type === 'left' && event.how === 'out') mourn(turn, event.fighter);
  }
  seatingSystem(turn);
  propSystem(turn);
  if (turn.world.deploying === null) discoverySystem(turn);
  circumstanceSystem(turn);
  return turn.events.length;
}
