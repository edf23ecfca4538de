import { SHORT_RANGE } from '../../board/cover';
import { isLineClear } from '../../board/sight';
import { type Cell, distance, perTerrain, pieceAt } from '../../board/terrain';
import { armsOf } from '../../content/arms';
import { planLob } from '../../rules/attack/planShot';
import { hold, whyNotHold } from '../commands/limits';
import { gripToFire, whyNotFire } from '../commands/shooting';
import { gripFor } from '../grips';
import { breaksUnder, destroy, forceOf, neighboursOf, STURDINESS } from '../hazards/breaking';
import { chanceOf } from '../queries/bursts';
import { combatantOf, contextOf, nameOf, occupantOf } from '../queries/fighters';
import { armAt } from '../queries/guns';
import { hasMoved } from '../queries/shots';
import { expend, rollAim } from '../systems/resolve';
import { rollAmmo } from '../systems/shooting';
import type { FighterId, Table } from '../world';
import type { Deed } from './deed';

const cellsWith = (wanted: (id: string) => boolean) =>
  perTerrain((terrain) =>
    Array.from(terrain.pieces, (_, cell) => cell).filter((cell) => wanted(pieceAt(terrain, cell).id)),
  );
const doorsIn = cellsWith((id) => id === 'door' || id === 'doorway');
const breakablesIn = cellsWith((id) => id in STURDINESS);

const isBeside = ({ world }: Table, id: FighterId, at: Cell) =>
  neighboursOf(world.terrain, world.position[id]).includes(at);

export const door: Deed = {
  quiet: true,
  places: ({ world }) => doorsIn(world.terrain),
  reaches: isBeside,
  check({ world }, _, at) {
    const occupant = occupantOf(world, at);
    if (occupant !== undefined) return `${nameOf(world, occupant)} is in the doorway.`;
  },
  run: ({ world, emit }, _, at) =>
    emit({
      type: 'terrainSet',
      cells: [at],
      piece: pieceAt(world.terrain, at).id === 'door' ? 'd' : 'D',
      cause: 'door',
    }),
};

/** Undefined for a melee weapon, which cannot miss a wall. */
export function aimAtPiece(table: Table, id: FighterId, slot: number, at: Cell) {
  const { world } = table;
  if (armAt(world, id, slot).kind === 'melee') return;
  const range = distance(world.terrain, world.position[id], at) > SHORT_RANGE ? 'long' : 'short';
  return planLob(contextOf(table), combatantOf(world, id), {
    slot,
    mode: 'single',
    range,
    cover: 0,
    moved: hasMoved(world, id),
  });
}

const gripWith = ({ world }: Table, id: FighterId, slot: number) =>
  armAt(world, id, slot).kind === 'melee'
    ? world.arms[id].held.includes(armAt(world, id, slot).host)
      ? world.arms[id].held
      : gripFor(world.fighter[id].weapons, armAt(world, id, slot).host, world.arms[id].jammed)
    : gripToFire(world, id, { slot, mode: 'single' });

/** Its melee weapons and long guns. Templates and charges are aimed in their own way. */
const sledgesOf = ({ world }: Table, id: FighterId) =>
  armsOf(world.fighter[id]).flatMap(({ kind, template, reach, supply }, slot) =>
    kind !== 'pistol' && !template && reach === null && !world.arms[id].jammed.includes(supply) ? slot : [],
  );

/** The likeliest of its weapons to destroy a piece. */
function sledgeFor(table: Table, id: FighterId, at: Cell): number | undefined {
  const { world } = table;
  const isReady = (slot: number) =>
    armAt(world, id, slot).kind === 'melee'
      ? isBeside(table, id, at) && !whyNotHold(world, id, gripWith(table, id, slot))
      : !whyNotFire(table, id, { slot, mode: 'single' }) && isLineClear(world.terrain, at, world.position[id]);
  const chance = (slot: number) => chanceOf(aimAtPiece(table, id, slot, at), 'hits');
  return sledgesOf(table, id)
    .filter((slot) => breaksUnder(world.terrain, at, forceOf(table, id, slot)) && isReady(slot) && chance(slot))
    .sort((a, b) => chance(b) - chance(a))[0];
}

export const smash: Deed = {
  places(table, id) {
    const { terrain } = table.world;
    const force = Math.max(0, ...sledgesOf(table, id).map((slot) => forceOf(table, id, slot)));
    return force < Math.min(...Object.values(STURDINESS))
      ? []
      : breakablesIn(terrain).filter((cell) => breaksUnder(terrain, cell, force));
  },
  reaches: (table, id, at) => sledgeFor(table, id, at) !== undefined,
  weapon: sledgeFor,
  run(turn, fighter, at, slot = 0) {
    hold(turn, fighter, gripWith(turn, fighter, slot));
    const aim = aimAtPiece(turn, fighter, slot, at);
    if (!aim) return destroy(turn, fighter, [at]);
    expend(turn, fighter, slot);
    const { hits, naturalSix } = rollAim(turn, fighter, aim);
    if (hits) destroy(turn, fighter, [at]);
    rollAmmo(turn, fighter, slot, Number(naturalSix));
  },
};
