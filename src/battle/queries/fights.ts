import { cellsInContact, isAcrossObstacle } from '../../board/contact';
import { type Drop, dropsFrom } from '../../board/drops';
import { type Cell, canStand, NOWHERE, shifted, storeyOf, xOf, yOf } from '../../board/terrain';
import { isHandWeapon } from '../../content/arms';
import { crowding, type Footing, meleeSlots, tacticsOf } from '../../rules/attack/draftFight';
import { planFight } from '../../rules/attack/planFight';
import { sum } from '../../rules/dice';
import type { Pair } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { fullGrips, type Grip, sameGrip } from '../grips';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, enemiesOf, engagedWith, isEngaged, isHateful, occupantOf } from './fighters';
import { armAt } from './guns';
import { depthOf } from './shots';

const HURL_CELLS = 2;

export interface Onset {
  charging?: boolean;
  tactic?: string;
  /** These two are the target's. */
  firedOverwatch?: boolean;
  afraid?: boolean;
}

/** Where a fighter is thrown: over the deepest edge beside it, or else into one of its friends, or else straight back. */
export function throwOf(
  world: World,
  thrower: FighterId,
  victim: FighterId,
): { drop?: Drop; into?: FighterId; path: Cell[] } {
  const { terrain, position } = world;
  const from = position[victim];
  const rank = ({ landing, storeys }: Drop) => (landing === NOWHERE ? terrain.storeys + 1 : storeys);
  const [drop] = dropsFrom(terrain, from)
    .filter(({ landing }) => occupantOf(world, landing) === undefined)
    .sort((a, b) => rank(b) - rank(a));
  const into = enemiesOf(world, thrower).find((other) => cellsInContact(terrain, from).includes(position[other]));
  if (drop || into !== undefined) return drop ? { drop, path: [] } : { into, path: [] };
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, from) - axis(terrain, position[thrower]));
  const path: Cell[] = [];
  for (let at = from; path.length < HURL_CELLS; ) {
    const next = shifted(terrain, at, dx, dy);
    if (
      !canStand(terrain, next) ||
      !cellsInContact(terrain, at).includes(next) ||
      occupantOf(world, next) !== undefined
    )
      break;
    path.push(next);
    at = next;
  }
  return { path };
}

export function footingsOf(world: World, attacker: FighterId, target: FighterId, onset: Onset): Pair<Footing> {
  const { terrain, position } = world;
  const { charging, tactic, firedOverwatch, afraid } = onset;
  const footing = (id: FighterId, rival: FighterId): Footing => {
    const foes = engagedWith(world, id).length;
    return {
      highGround: storeyOf(terrain, position[id]) > storeyOf(terrain, position[rival]),
      ...crowding(foes, engagedWith(world, rival).length),
      hated: isHateful(world, id, rival),
    };
  };
  const obstacle = isAcrossObstacle(terrain, position[attacker], position[target]);
  const drop = tactic ? depthOf(throwOf(world, attacker, target).drop) : undefined;
  return [
    { ...footing(attacker, target), charging, obstacle, tactic },
    { ...footing(target, attacker), firedOverwatch, afraid, drop },
  ];
}

export function fightBetween(table: Table, attacker: FighterId, target: FighterId, onset: Onset): Attack {
  const { world } = table;
  return planFight(
    contextOf(table),
    [combatantOf(world, attacker), combatantOf(world, target)],
    footingsOf(world, attacker, target, onset),
  );
}

/** The grips worth fighting with: the present one, then each way to fill the hands with melee weapons and pistols. */
export function meleeGripsOf(world: World, id: FighterId): Grip[] {
  const fighter = combatantOf(world, id);
  const { weapons } = fighter.kit;
  if (world.activation?.fighter === id && world.activation.rearmed) return [fighter.held];
  const counts = (slot: number) => isHandWeapon(weapons[slot]) && meleeSlots({ ...fighter, held: [slot] }).length;
  const present = fighter.held.filter(counts);
  return [
    fighter.held,
    ...fullGrips(weapons, [...weapons.keys()].filter(counts)).filter((grip) => !sameGrip(grip, present)),
  ];
}

/** A quick stand-in for the best of them. */
export function dearestGripOf(world: World, id: FighterId) {
  const worth = (held: Grip) =>
    sum(
      meleeSlots({ ...combatantOf(world, id), held }).map((slot) => {
        const { kind, cost } = armAt(world, id, slot);
        // A pistol's price is mostly for its shooting.
        return 1 + (kind === 'pistol' ? cost / 2 : cost);
      }),
    );
  return meleeGripsOf(world, id).sort((a, b) => worth(b) - worth(a))[0];
}

/** An attacker's choices of tactic, of which the first is to use none. */
export const tacticsWith = (table: Table, id: FighterId, held: Grip) => [
  undefined,
  ...tacticsOf(contextOf(table), { ...combatantOf(table.world, id), held }, true, !isEngaged(table.world, id)),
];

/** Every grip with every tactic that it allows. */
export const meleeStylesOf = (table: Table, id: FighterId) =>
  meleeGripsOf(table.world, id).flatMap((held) => tacticsWith(table, id, held).map((tactic) => ({ held, tactic })));
export type MeleeStyle = ReturnType<typeof meleeStylesOf>[number];
