import { harmTo } from '../../../ai/options/bursts';
import type { Ability, Use } from '../../../battle/abilities/ability';
import { catchOf } from '../../../battle/queries/bursts';
import { combatantOf, nameOf, standingEnemiesOf, teamOf, testFor } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { supposing } from '../../../battle/queries/supposing';
import { burstOf } from '../../../battle/queries/traps';
import { expend } from '../../../battle/systems/resolve';
import { passesTest } from '../../../battle/turn';
import type { FighterId, Table, Trap, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { cellsInContact } from '../../../board/contact';
import { canStand, distance, storeyOf } from '../../../board/terrain';
import { armsOf } from '../../../content/arms';
import { attackOdds, fatesOf } from '../../../rules/attack/attackOdds';
import { isLoaded } from '../../../rules/attack/hooks';
import { TARGET } from '../../../rules/sequence/sequence';
import { blastCellsOf, guardedBy, TRIGGERS, triggerOf, triggerWord } from './triggers';

export const DEMOLITIONS = 'demolitions';

/** The computer's guess at the chance that an enemy will walk into a hidden mine, for each cell that it guards. */
const FOOTFALL = { first: 0.14, further: 0.03, inPlainSight: 0.3 };
/** Enemies nearer than the first figure are better shot at, and those beyond the second may never come. */
const [TOO_NEAR, TOO_FAR] = [2, 10];

/** Of two that are alike, only the first is offered. */
function laidBy(world: World, id: FighterId) {
  const fighter = combatantOf(world, id);
  const improvises = fighter.kit.traits.includes(DEMOLITIONS);
  const arms = armsOf(fighter.kit);
  const slots = arms.flatMap(({ traits, kind, template, reach, damage }, slot) => {
    const converts = improvises && kind === 'explosive' && template && damage && reach;
    return (traits.includes('mine') || converts) && isLoaded(fighter, slot) ? slot : [];
  });
  return slots.filter((slot) => slots.find((each) => arms[each].name === arms[slot].name) === slot);
}

/** A claymore is laid underfoot, and faces the cell that is picked. */
function trapOf(world: World, { fighter, slot = 0, at }: Use): Trap {
  const faces = armAt(world, fighter, slot).template?.shape === 'cone';
  const trigger = triggerOf(world, { fighter, slot });
  const trap = {
    fighter,
    slot,
    ...(faces ? { at: world.position[fighter], towards: at } : { at }),
    cells: [],
    hidden: false,
    round: world.round,
    ...(trigger === 'pressure-trigger' && { underfoot: true as const }),
  };
  return { ...trap, cells: guardedBy(world, trap) };
}

const hidingOf = (table: Table, { fighter, slot = 0 }: Use) =>
  armAt(table.world, fighter, slot).tags.includes('concealable')
    ? testFor(table, fighter, 'i', 'explosives', [{ label: 'Made to be hidden', value: 1 }])
    : undefined;

function nearestEnemy(world: World, id: FighterId): FighterId | undefined {
  const gapTo = (other: FighterId) => distance(world.terrain, world.position[id], world.position[other]);
  return standingEnemiesOf(world, id).sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** What it would do to the nearest enemy, were that the one to walk into it. */
function samplesOf(table: Table, trap: Trap) {
  const enemy = nearestEnemy(table.world, trap.fighter);
  if (enemy === undefined) return [];
  const there = supposing(table, enemy, { at: trap.towards ?? trap.at });
  const { attack } = catchOf(there, burstOf(trap), enemy, { nearest: trap.towards !== undefined });
  const { unhurt } = fatesOf(attackOdds(attack).endings, TARGET, table.world.body[enemy]);
  return [{ name: `to hurt ${nameOf(table.world, enemy)}, if caught`, value: 1 - unhurt }];
}

export const LAYING: Ability = {
  takes: 'attack',
  quiet: true,
  secret: true,
  aims({ world }, id) {
    const { terrain, position } = world;
    const slots = laidBy(world, id);
    const cells = slots.length ? cellsInContact(terrain, position[id]) : [];
    const level = cells.filter(
      (cell) => canStand(terrain, cell) && storeyOf(terrain, cell) === storeyOf(terrain, position[id]),
    );
    return slots.flatMap((slot) => level.map((at) => ({ slot, at })));
  },
  check({ world }, use) {
    const { at } = trapOf(world, use);
    if (world.traps.some((trap) => trap.at === at && teamOf(world, trap.fighter) === teamOf(world, use.fighter)))
      return `There is a mine at ${cellName(world.terrain, at)} already.`;
    if (world.carrier[use.fighter] !== null) return 'A mine is laid on foot.';
  },
  words({ world }, { fighter, slot = 0 }) {
    const { name } = world.fighter[fighter].weapons[armAt(world, fighter, slot).host];
    return {
      title: `Lay ${name.toLowerCase()} (${triggerWord(world, { fighter, slot })})`,
      text: 'kneels to lay a mine',
    };
  },
  forecast(table, use) {
    const trap = trapOf(table.world, use);
    const test = hidingOf(table, use);
    return {
      chances: [{ name: 'to hide it', ...(test ? { test, dice: 1 } : { value: 0 }) }, ...samplesOf(table, trap)],
      harm: [],
      cells: blastCellsOf(table.world, trap),
      notes: [TRIGGERS[triggerOf(table.world, trap)].summary],
    };
  },
  worth(table, use) {
    const { world } = table;
    const { terrain, position } = world;
    const { fighter, slot = 0, at } = use;
    const gapTo = (id: FighterId, cell = position[fighter]) => distance(terrain, cell, position[id]);
    const nearest = nearestEnemy(world, fighter);
    if (nearest === undefined || gapTo(nearest) <= TOO_NEAR || gapTo(nearest) > TOO_FAR) return 0;
    const trap = trapOf(world, use);
    const trigger = triggerOf(world, trap);
    const guarded = trigger === 'remote-trigger' ? blastCellsOf(world, trap).length / 2 : trap.cells.length;
    const isCrowded = world.traps.some((other) => distance(terrain, other.at, trap.at) <= TOO_NEAR);
    if (!guarded || isCrowded) return 0;
    const footfall = (FOOTFALL.first + FOOTFALL.further * guarded) * (hidingOf(table, use) ? 1 : FOOTFALL.inPlainSight);
    const ahead = Math.max(0, gapTo(nearest) - gapTo(nearest, at)) / distance(terrain, position[fighter], at);
    return harmTo(table, fighter, slot, nearest) * footfall * ahead;
  },
  run(turn, use) {
    const { fighter, slot = 0 } = use;
    const threshold = hidingOf(turn, use);
    const roll = { purpose: 'test', dice: 1, cause: 'Hiding a mine', words: 'tries to hide it' } as const;
    const hidden = threshold ? passesTest(turn, fighter, { ...roll, threshold }) : false;
    turn.emit({ type: 'trapSet', ...trapOf(turn.world, use), hidden });
    expend(turn, fighter, slot);
  },
};
