import { cellsInContact, isAcrossObstacle } from '../../board/contact';
import { type Drop, dropsFrom } from '../../board/drops';
import { lineFrom } from '../../board/lineOfFire';
import { type Cell, canStand, distance, NOWHERE, shifted, storeyOf, xOf, yOf } from '../../board/terrain';
import { isHandWeapon } from '../../content/arms';
import { crowding, type Footing, meleeSlots, slotsAcross, spanOf, tacticsOf } from '../../rules/attack/draftFight';
import { planFight } from '../../rules/attack/planFight';
import { sum } from '../../rules/dice';
import type { Pair } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { fullGrips, type Grip, sameGrip } from '../grips';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, enemiesOf, engagedWith, isEngaged, isHateful, occupantOf } from './fighters';
import { armAt } from './guns';
import { perArms } from './perArms';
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

/** The cells that a blow must cross, or undefined between neighbours. */
export const gapBetween = ({ terrain }: World, from: Cell, to: Cell) =>
  cellsInContact(terrain, from).includes(to) ? undefined : Math.max(2, Math.round(distance(terrain, from, to)));

export function footingsOf(world: World, attacker: FighterId, target: FighterId, onset: Onset): Pair<Footing> {
  const { terrain, position } = world;
  const { charging, tactic, firedOverwatch, afraid } = onset;
  const gap = world.terms.rules && gapBetween(world, position[attacker], position[target]);
  const [attackersFoes, targetsFoes] = [attacker, target].map((id) => engagedWith(world, id).length + (gap ? 1 : 0));
  const footing = (
    id: FighterId,
    rival: FighterId,
    { outnumberedBy, engagedElsewhere }: Footing,
    own: Footing,
  ): Footing => ({
    highGround: storeyOf(terrain, position[id]) > storeyOf(terrain, position[rival]),
    outnumberedBy,
    engagedElsewhere,
    gap,
    hated: isHateful(world, id, rival),
    ...own,
  });
  const obstacle = gap
    ? Boolean(lineFrom(terrain, position[attacker], position[target])?.cover)
    : isAcrossObstacle(terrain, position[attacker], position[target]);
  const drop = tactic ? depthOf(throwOf(world, attacker, target).drop) : undefined;
  return [
    footing(attacker, target, crowding(attackersFoes, targetsFoes), { charging, obstacle, tactic }),
    footing(target, attacker, crowding(targetsFoes, attackersFoes), { firedOverwatch, afraid, drop }),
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
function meleeGripsOf(world: World, id: FighterId): readonly Grip[] {
  const { held } = world.arms[id];
  return world.activation?.fighter === id && world.activation.rearmed ? [held] : everyMeleeGripOf(world, id);
}

const everyMeleeGripOf = perArms((world, id): Grip[] => {
  const fighter = combatantOf(world, id);
  const { weapons } = fighter.kit;
  const counts = (slot: number) => isHandWeapon(weapons[slot]) && meleeSlots({ ...fighter, held: [slot] }).length;
  const present = fighter.held.filter(counts);
  return [
    fighter.held,
    ...fullGrips(weapons, [...weapons.keys()].filter(counts)).filter((grip) => !sameGrip(grip, present)),
  ];
});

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
  return meleeGripsOf(world, id).toSorted((a, b) => worth(b) - worth(a))[0];
}

/** An attacker's choices of tactic, of which the first is to use none. */
export const tacticsWith = (table: Table, id: FighterId, held: Grip, charging = !isEngaged(table.world, id)) => [
  undefined,
  ...tacticsOf(contextOf(table), { ...combatantOf(table.world, id), held }, true, charging),
];

/** From how many cells away a grip strikes. */
export function spanWith(table: Table, id: FighterId, held: Grip) {
  const fighter = { ...combatantOf(table.world, id), held };
  return Math.max(1, ...meleeSlots(fighter).map((slot) => spanOf(contextOf(table), fighter, slot)));
}

/** The usual grips, and each weapon that reaches further when it is held alone. */
function gripsOf(table: Table, id: FighterId): readonly Grip[] {
  const { world } = table;
  const usual = meleeGripsOf(world, id);
  if (!world.terms.rules || (world.activation?.fighter === id && world.activation.rearmed)) return usual;
  const lengthens = (slot: number) => {
    const sharing = usual.filter((grip) => grip.includes(slot));
    const alone = sharing.length ? spanWith(table, id, [slot]) : 1;
    return alone > 1 && sharing.every((grip) => spanWith(table, id, grip) < alone);
  };
  return [...usual, ...[...world.fighter[id].weapons.keys()].filter(lengthens).map((slot) => [slot])];
}

export interface MeleeStyle {
  held: Grip;
  tactic?: string;
}

/** Every grip with every tactic that it allows. One that uses no weapon is listed once. */
export const meleeStylesOf = (table: Table, id: FighterId, charging?: boolean): MeleeStyle[] =>
  gripsOf(table, id).flatMap((held, place) =>
    tacticsWith(table, id, held, charging)
      .filter((tactic) => !(place && tactic && table.ruleset.traits[tactic].weaponless))
      .map((tactic) => ({ held, tactic })),
  );

/** A grip for each set of weapons that strikes from beyond arm's length, with those weapons and how far. */
export function longGripsOf(table: Table, id: FighterId) {
  if (!table.world.terms.rules) return [];
  const long = gripsOf(table, id).flatMap((held) => {
    const slots = slotsAcross(contextOf(table), { ...combatantOf(table.world, id), held }, 2);
    return slots.length ? { held, slots, span: spanWith(table, id, held) } : [];
  });
  const named = ({ slots }: (typeof long)[number]) => slots.map((slot) => armAt(table.world, id, slot).name).join();
  return long.filter((grip, place) => long.findIndex((other) => named(other) === named(grip)) === place);
}
