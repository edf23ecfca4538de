// One fighter's weapons, or a shelf of others, set against one target by their exact odds.
import { fullGrips } from '../battle/grips';
import { SHORT_RANGE } from '../board/cover';
import type { Cover } from '../board/tiles';
import { type Arm, armsOf } from '../content/arms';
import type { Kit } from '../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../content/houseRules';
import type { Weapon } from '../content/items';
import type { Fates } from '../rules/attack/attackOdds';
import { meleeSlots } from '../rules/attack/draftFight';
import { type FireMode, fireModesOf, partnerOf } from '../rules/attack/fireModes';
import { type Combatant, hooksOf } from '../rules/attack/hooks';
import { planFight } from '../rules/attack/planFight';
import { reachOf } from '../rules/attack/planShot';
import { freshBody } from '../rules/body';
import { RULESET } from '../ruleset/ruleset';
import { summariseOdds, whatIfShot } from './whatIf';
import { modeName } from './wording';

export interface Terms {
  range: 'short' | 'long' | 'melee';
  cover: Cover;
  /** The attacker has walked before a shot, or charged into a fight. */
  moved: boolean;
}

/** One way to attack. */
export interface Trial {
  attacker: Combatant;
  name: string;
  /** What is held to do it. */
  weapons: Weapon[];
  /** Undefined for a fight. */
  shot?: { slot: number; mode: FireMode; name: string };
}

export interface Showing extends Trial {
  fates: Fates;
  /** Down or Out of Action. */
  takeDown: number;
  /** The chance that the weapon runs out, or in a fight that the attacker is taken down. */
  risk: number;
}

const CONTEXT = { ruleset: RULESET, houseRules: SKIRMISH_HOUSE_RULES, conditions: [] };

const takeDownOf = ({ down, outOfAction }: Fates) => down + outOfAction;

const holding = (kit: Kit, held: readonly number[]): Combatant => ({
  kit,
  body: freshBody(kit.stats),
  held,
  jammed: [],
  expendable: false,
});

/** With nothing that counts in a fight, the one grip is empty. */
function closeGrips(kit: Kit) {
  const useful = [...kit.weapons.keys()].filter((slot) => meleeSlots(holding(kit, [slot])).length);
  return useful.length ? fullGrips(kit.weapons, useful) : [[]];
}

/** A placed charge is left out, since its target has time to walk away, and so is smoke. */
function canFire(attacker: Combatant, arm: Arm, slot: number, { range, moved }: Terms) {
  const hooks = hooksOf(CONTEXT, attacker, [slot]);
  const stance = { weapon: arm, stationary: false, roots: false, firesOnTheRun: false };
  for (const { brace } of hooks) brace?.(stance);
  const reaches = range === 'short' || reachOf(CONTEXT, attacker, arm) > SHORT_RANGE;
  return reaches && !(moved && stance.stationary) && !arm.fuse && !hooks.some(({ smokes }) => smokes);
}

/** Every attack that the terms allow. */
export function trialsOf(kit: Kit, terms: Terms): Trial[] {
  if (terms.range === 'melee')
    return closeGrips(kit).map((grip) => {
      const weapons = grip.map((slot) => kit.weapons[slot]);
      return {
        attacker: holding(kit, grip),
        weapons,
        name: weapons.map(({ name }) => name).join(' and ') || 'Bare hands',
      };
    });
  return armsOf(kit).flatMap((arm, slot) => {
    const attacker = holding(kit, [arm.host]);
    if (!canFire(attacker, arm, slot, terms)) return [];
    return fireModesOf(arm)
      .filter((mode) => mode !== 'paired' || partnerOf(attacker, slot) !== undefined)
      .map((mode) => ({
        attacker,
        name: arm.name,
        weapons: [kit.weapons[arm.host]],
        shot: { slot, mode, name: arm.template ? '' : modeName(arm, mode) },
      }));
  });
}

/** In a fight the target holds its first close-combat weapons, and any Hatred is for this opponent. */
export function showingOf(trial: Trial, target: Kit, { range, cover, moved }: Terms): Showing {
  const { attacker, shot } = trial;
  const defender = holding(target, closeGrips(target)[0]);
  const odds = summariseOdds(
    shot && range !== 'melee'
      ? whatIfShot(CONTEXT, attacker, defender, { slot: shot.slot, mode: shot.mode, range, cover, moved })
      : { attack: planFight(CONTEXT, [attacker, defender], [{ charging: moved, hated: true }, { hated: true }]) },
  );
  const risk = odds.attacker ? takeDownOf(odds.attacker) : odds.ammoFails;
  return { ...trial, fates: odds.target, takeDown: takeDownOf(odds.target), risk };
}

/** Best first. A weapon that cannot take the target down may still hurt it. */
export const ranked = <Row extends Showing>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => b.takeDown - a.takeDown || a.fates.unhurt - b.fates.unhurt);

/** Of each weapon's fire modes, the one most likely to take the target down. */
export const bestModes = <Row extends Showing>(rows: readonly Row[]) =>
  ranked(rows).filter(
    (row, _, all) => row === all.find(({ attacker, name }) => attacker.kit === row.attacker.kit && name === row.name),
  );
