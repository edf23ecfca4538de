// The ways that one fighter could attack another away from any board, and why a battle would refuse some of them.

import type { Refusal } from '../battle/commands/command';
import { fullGrips } from '../battle/grips';
import type { Stance } from '../battle/hooks';
import { reacts } from '../battle/queries/guns';
import { USUAL_STRIDE, walkOf } from '../battle/world';
import { SHORT_RANGE } from '../board/cover';
import { armOf, armsOf } from '../content/arms';
import type { Kit } from '../content/gang';
import type { HouseRules } from '../content/houseRules';
import type { Weapon } from '../content/items';
import { type Footing, meleeSlots, tacticsOf } from '../rules/attack/draftFight';
import { type FireMode, fireModesOf, partnerOf } from '../rules/attack/fireModes';
import { type Combatant, hooksOf } from '../rules/attack/hooks';
import { reachOf, type ShotSituation } from '../rules/attack/planShot';
import type { Pair } from '../rules/sequence/sequence';
import { RULESET } from '../ruleset/ruleset';
import { CALM, calmUnder, holding } from './whatIf';
import { modeName } from './wording';

/** `moved` means that the attacker has walked before a shot, or charged into a fight. */
export interface Terms extends Omit<ShotSituation, 'slot' | 'mode' | 'range' | 'share'> {
  range: 'short' | 'long' | 'melee';
  footings?: Pair<Footing>;
  /** In place of a skirmish's own. */
  context?: { conditions: string[]; houseRules: HouseRules };
  /** The optional books that are on. Both kits must already be refitted for them. */
  books?: readonly string[];
  /** How the target stands, if not unhurt with its first close-combat weapons in hand. */
  defender?: Omit<Combatant, 'kit'>;
}

/** One way to attack. */
export interface Trial {
  attacker: Combatant;
  name: string;
  /** What is held to do it. */
  weapons: Weapon[];
  /** Undefined for a fight. */
  shot?: { slot: number; mode: FireMode; name: string };
  tactic?: string;
}

/** With nothing that counts in a fight, the one grip is empty. */
export function closeGrips(kit: Kit) {
  const useful = [...kit.weapons.keys()].filter((slot) => meleeSlots(holding(kit, [slot])).length);
  return useful.length ? fullGrips(kit.weapons, useful) : [[]];
}

export const gripName = ({ weapons }: Kit, grip: readonly number[]) =>
  grip.map((slot) => weapons[slot].name).join(' and ') || 'Bare hands';

export const fightsOf = (kit: Kit): Trial[] =>
  closeGrips(kit).map((grip) => ({
    attacker: holding(kit, grip),
    weapons: grip.map((slot) => kit.weapons[slot]),
    name: gripName(kit, grip),
  }));

/** A fight as it is, and then with each skill that could be used in it. */
export const withTactics = (fight: Trial, books?: Terms['books']): Trial[] => [
  fight,
  ...tacticsOf(calmUnder(books), fight.attacker, true).map((tactic) => ({ ...fight, tactic })),
];

/** Every arm in every fire mode, but for smoke, which harms nobody. */
export const shotsOf = (kit: Kit): Trial[] =>
  armsOf(kit).flatMap((arm, slot) => {
    const attacker = holding(kit, [arm.host]);
    if (hooksOf(CALM, attacker, [slot]).some(({ smokes }) => smokes)) return [];
    return fireModesOf(arm)
      .filter((mode) => mode !== 'paired' || partnerOf(attacker, slot) !== undefined)
      .map((mode) => ({
        attacker,
        name: arm.name,
        weapons: [kit.weapons[arm.host]],
        shot: { slot, mode, name: arm.template ? '' : modeName(arm, mode) },
      }));
  });

export const mannerOf = ({ shot, tactic }: Trial) => shot?.name ?? (tactic ? RULESET.traits[tactic].name : '');

export function whyNotTry({ attacker, shot }: Trial, { range, moved, ran, smoke, reaction, books }: Terms): Refusal {
  const context = calmUnder(books);
  const stride = { ...USUAL_STRIDE };
  const carried = hooksOf(context, attacker, [...attacker.kit.weapons.keys()]);
  for (const hooks of carried) hooks.stride?.(stride, attacker.kit);
  if (attacker.body.state !== 'standing') return 'A fighter who is Down cannot attack.';
  if (stride.unable) return `A fighter who is ${stride.unable} cannot attack.`;
  if (!shot) return;
  const weapon = armOf(attacker.kit, shot.slot);
  const stance: Stance = { weapon, stationary: false, roots: false, firesOnTheRun: weapon.kind !== 'heavy' };
  for (const { brace } of hooksOf(context, attacker, [shot.slot])) brace?.(stance);
  const reach = reachOf(context, attacker, weapon);
  if (range === 'long' && reach <= SHORT_RANGE) return 'It does not reach long range.';
  if (moved && stance.stationary) return 'It cannot be fired after moving.';
  if (stance.needsRunUp && !moved) return 'It must first drive up to its target: choose Walked or Ran.';
  if (ran && stride.keeps <= walkOf(stride)) return 'Firing after a run takes Hip Shooting.';
  if (ran && !stance.firesOnTheRun) return 'It cannot be fired after running.';
  if (reaction && !reacts(weapon)) return 'It is too slow to fire as a reaction.';
  if (reaction === 'charge' && shot.mode !== 'single') return 'Overwatch is a single shot.';
  if (smoke && !carried.some(({ feat }) => feat?.('seeThroughSmoke', attacker)))
    return 'The attacker has nothing that sees through smoke.';
}
