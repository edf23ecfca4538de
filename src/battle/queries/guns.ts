// What a fighter can fire, and how.
import { type Cell, distance, xOf, yOf } from '../../board/terrain';
import { type Arm, armOf, armsOf } from '../../content/arms';
import { fireModesOf, partnerOf } from '../../rules/attack/fireModes';
import { reachOf } from '../../rules/attack/planShot';
import type { Stance } from '../hooks';
import type { FighterId, Gun, Table, World } from '../world';
import { combatantOf, contextOf, traitsOf } from './fighters';

import { perArms } from './perArms';

export const armAt = (world: World, id: FighterId, slot: number) => armOf(world.fighter[id], slot);

const waysToFire = new WeakMap<readonly Arm[], readonly Gun[]>();

function loaded(world: World, id: FighterId, wanted: (arm: Arm) => boolean): Gun[] {
  const arms = armsOf(world.fighter[id]);
  let guns = waysToFire.get(arms);
  if (!guns) {
    guns = arms.flatMap((arm, slot) => fireModesOf(arm).map((mode) => ({ slot, mode })));
    waysToFire.set(arms, guns);
  }
  const { jammed } = world.arms[id];
  return guns.filter(({ slot }) => wanted(arms[slot]) && !jammed.includes(arms[slot].supply));
}

/** Every way to fire at one fighter that still has ammunition. A pair of pistols is listed once. */
export const gunsOf = perArms((world, id): readonly Gun[] => {
  const fighter = combatantOf(world, id);
  return loaded(world, id, ({ template }) => !template).filter(({ slot, mode }) => {
    if (mode !== 'paired') return mode !== 'spray';
    const partner = partnerOf(fighter, slot);
    return partner !== undefined && (partner > slot || partnerOf(fighter, partner) !== slot);
  });
});

/** The slots of its flames, blasts and charges. */
export const templatesOf = perArms((world, id): readonly number[] =>
  loaded(world, id, ({ template }) => Boolean(template))
    .filter(({ mode }) => mode === 'single')
    .map(({ slot }) => slot),
);

/** Nothing that is thrown, and no template, is quick enough for overwatch. */
export const reacts = ({ template, reach }: Arm) => !template && reach === null;

/** It is used on a neighbour, as a ram is. */
export const isTouch = ({ reach, template }: Arm) => !template && typeof reach === 'number' && reach < 2;

export function stanceOf(table: Table, id: FighterId, slot: number): Stance {
  const weapon = armAt(table.world, id, slot);
  const stance = { weapon, stationary: false, roots: false, firesOnTheRun: weapon.kind !== 'heavy' };
  for (const hooks of traitsOf(table, id, [slot])) hooks.brace?.(stance);
  return stance;
}

export const isSilent = (table: Table, id: FighterId, slot: number) =>
  traitsOf(table, id, [slot]).some((hooks) => hooks.silent);

export const isStationary = (table: Table, id: FighterId, slot: number) => stanceOf(table, id, slot).stationary;

export const maxRangeOf = (table: Table, id: FighterId, slot: number) =>
  reachOf(
    contextOf(table),
    combatantOf(table.world, id),
    armAt(table.world, id, slot),
    table.world.activation?.fighter === id ? table.world.activation.spent : 0,
  );

export function isInArc(table: Table, id: FighterId, slot: number, cell: Cell) {
  const { terms, terrain, position } = table.world;
  if (!terms.rules) return true;
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, cell) - axis(terrain, position[id]));
  return traitsOf(table, id).every(({ arc }) => !arc || arc(armAt(table.world, id, slot), dx, dy));
}

export const isInReach = (table: Table, id: FighterId, slot: number, cell: Cell) =>
  isInArc(table, id, slot, cell) &&
  distance(table.world.terrain, table.world.position[id], cell) <= maxRangeOf(table, id, slot);

/** A jam is told of before recharging, since only that needs something done. */
export function stallOf(world: World, id: FighterId, supply: number) {
  const stalls = world.arms[id].stalls?.filter(({ slot }) => slot === supply) ?? [];
  return (stalls.find(({ stall }) => stall === 'jammed') ?? stalls[0])?.stall;
}

/** What is in the magazine, where rounds are counted. */
export function roundsLeft(world: World, id: FighterId, slot: number) {
  const { supply } = armAt(world, id, slot);
  const { clip, uses } = armAt(world, id, supply);
  if (clip && !uses) return Math.max(0, clip - world.arms[id].used.filter((each) => each === supply).length);
}

/** Undefined where uses are not counted. */
export function usesLeft(world: World, id: FighterId, slot: number) {
  const { supply } = armAt(world, id, slot);
  const { uses } = armAt(world, id, supply);
  return uses === null ? undefined : uses - world.arms[id].used.filter((each) => each === supply).length;
}
