import { isAcrossObstacle } from '../../board/contact';
import { storeyOf } from '../../board/terrain';
import { attackOdds, type Ending } from '../../rules/attack/attackOdds';
import { type Footing, meleeSlots, planFight } from '../../rules/attack/planFight';
import { ATTACKER, type Pair, TARGET } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { fullGrips, type Grip, sameGrip } from '../grips';
import type { Choice } from '../turn';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, engagedWith } from './fighters';
import { gunsOf, hasMoved, isStationary, shotAt, shotSituation } from './shots';
import { supposing } from './supposing';

export interface Onset {
  charging?: boolean;
  firedOverwatch?: boolean;
}

export function footingsOf(
  world: World,
  attacker: FighterId,
  target: FighterId,
  { charging, firedOverwatch }: Onset,
): Pair<Footing> {
  const { terrain, position } = world;
  const footing = (id: FighterId, rival: FighterId): Footing => ({
    highGround: storeyOf(terrain, position[id]) > storeyOf(terrain, position[rival]),
    outnumbered: engagedWith(world, id).length > engagedWith(world, rival).length,
    engagedElsewhere: engagedWith(world, id).length > 1,
  });
  return [
    {
      ...footing(attacker, target),
      charging,
      obstacle: isAcrossObstacle(terrain, position[attacker], position[target]),
    },
    { ...footing(target, attacker), firedOverwatch },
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
  if (world.activation?.fighter === id && world.activation.rearmed) return [fighter.held];
  const usable = [...fighter.kit.weapons.keys()].filter((slot) => meleeSlots({ ...fighter, held: [slot] }).length);
  return [
    fighter.held,
    ...fullGrips(fighter.kit.weapons, usable).filter((grip) => !sameGrip(grip, meleeSlots(fighter))),
  ];
}

/** What a fighter may do about a charger who has just reached it: hold fire (null), or fire one weapon in hand. */
export function overwatchChoices(table: Table, defender: FighterId): Choice[] {
  const { world } = table;
  if (
    world.reactedIn[defender] === world.round ||
    world.nerve[defender].broken ||
    engagedWith(world, defender).length > 1
  )
    return [null];
  const ready = gunsOf(world, defender).filter(
    ({ slot, mode }) =>
      mode === 'single' &&
      world.arms[defender].held.includes(slot) &&
      !(hasMoved(world, defender) && isStationary(table, defender, slot)),
  );
  return [null, ...ready.map(({ slot }) => slot)];
}

export const overwatchShot = (table: Table, defender: FighterId, charger: FighterId, slot: number) =>
  shotAt(table, defender, charger, shotSituation(table.world, defender, charger, { slot, mode: 'single' }, 'charge'));

/** How a charge that has arrived can end, overwatch included. The charger is the attacker. */
export function chargeEndings(
  table: Table,
  charger: FighterId,
  defender: FighterId,
  choice: Choice,
): readonly Ending[] {
  if (choice === null) return attackOdds(fightBetween(table, charger, defender, { charging: true })).endings;
  return attackOdds(overwatchShot(table, defender, charger, choice)).endings.flatMap(
    ({ end: shot, chance }): Ending[] => {
      const body = shot.bodies[TARGET];
      const ranDry = shot.jammed[ATTACKER];
      if (body.state !== 'standing' || shot.footing === 'fell') {
        return [{ chance, end: { ...shot, bodies: [body, shot.bodies[ATTACKER]], jammed: [false, ranDry] } }];
      }
      const jammed = ranDry ? [...table.world.arms[defender].jammed, choice] : undefined;
      const after = supposing(supposing(table, charger, { body }), defender, { jammed });
      return attackOdds(fightBetween(after, charger, defender, { charging: true, firedOverwatch: true })).endings.map(
        (fight) => ({
          chance: fight.chance * chance,
          end: { ...fight.end, jammed: [fight.end.jammed[ATTACKER], fight.end.jammed[TARGET] || ranDry] },
        }),
      );
    },
  );
}
