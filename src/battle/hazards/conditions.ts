// What the battle's conditions do to the board as a whole.

import { type Cell, canStand, distance, floorAt, pieceAt } from '../../board/terrain';
import { plainStrike } from '../../rules/attack/planStrike';
import { fightersWhere, hasSetting, isOnBoard, isStanding, mishapTo, occupantOf, testFor } from '../queries/fighters';
import { flamesIn } from '../queries/movement';
import { isReachable } from '../riding/queries';
import { markBase } from '../scenario/props';
import { STATES } from '../states';
import { giveMark } from '../systems/harm';
import { suffer } from '../systems/resolve';
import { passesTest, type Turn } from '../turn';
import type { FighterId, Table, World } from '../world';
import { neighboursOf } from './breaking';

const FIRE_SPACING = 5;

/** As from a flamer. */
export const flameHit = () => ({ ...plainStrike('mishap', 'The flames', 4), saveMod: -1 });
export const flameTestOf = (table: Table, id: FighterId) => testFor(table, id, 'i', 'fire');
export const scorchOf = (table: Table, id: FighterId) => mishapTo(table, id, flameHit());

export function crossFlames(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  if (passesTest(turn, fighter, { purpose: 'trial', cause: 'Flames', dice: 1, threshold: flameTestOf(turn, fighter) }))
    return;
  suffer(turn, fighter, scorchOf(turn, fighter));
  if (isStanding(world, fighter)) giveMark(turn, fighter, STATES.burning);
}

/** Fires break out beside scenery, from the middle outwards, and never where they would be the only way through. */
function firesOn(world: World) {
  const { terrain, zones, props, grounds } = world;
  const spared = new Set([...zones.flat(), ...props.map(({ cell }) => cell), ...grounds.flatMap(({ cells }) => cells)]);
  const isBare = (cell: Cell) => floorAt(terrain, cell).id === 'plate' && pieceAt(terrain, cell).id === 'none';
  const isFuel = (cell: Cell) => {
    const open = neighboursOf(terrain, cell).filter((near) => canStand(terrain, near)).length;
    return isBare(cell) && !spared.has(cell) && occupantOf(world, cell) === undefined && open >= 6 && open < 8;
  };
  const middle = (terrain.width * (terrain.height + 1 - (terrain.height % 2)) - 1) / 2;
  const ground = Array.from({ length: terrain.width * terrain.height }, (_, cell) => cell);
  const fires: Cell[] = [];
  const remoteness = (cell: Cell) => distance(terrain, Math.floor(middle), cell);
  for (const cell of ground.filter(isFuel).sort((a, b) => remoteness(a) - remoteness(b)))
    if (fires.every((fire) => distance(terrain, fire, cell) >= FIRE_SPACING)) fires.push(cell);
  return fires;
}

/** As the battle begins, and when the GM starts a condition. */
export function dressBoard(turn: Turn) {
  const { world } = turn;
  if (hasSetting(turn, 'base') || hasSetting(turn, 'stealth')) markBase(turn);
  const cells = hasSetting(turn, 'flames') && !flamesIn(world.terrain).length ? firesOn(world) : [];
  if (cells.length) turn.emit({ type: 'terrainSet', cells, piece: 'F', cause: 'fire' });
}

export function loomingSystem(turn: Turn) {
  const { world, ruleset } = turn;
  for (const { name, looms } of world.terms.conditions.map((id) => ruleset.traits[id])) {
    const present = fightersWhere(world, (id) => isOnBoard(world, id) && isReachable(world, id));
    if (!looms || !present.length) continue;
    // Every roll is somebody's, and this one's owner is never named.
    if (passesTest(turn, 0, { purpose: 'hazard', cause: name, dice: 1, threshold: looms.safe })) continue;
    for (const id of present) if (isOnBoard(world, id)) suffer(turn, id, mishapTo(turn, id, looms.hit()));
  }
}
