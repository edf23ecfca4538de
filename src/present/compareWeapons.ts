// One fighter's weapons, or a shelf of others, set against one target by their exact odds.

import { fullGrips } from '../battle/grips';
import type { Cover } from '../board/tiles';
import type { Kit } from '../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../content/houseRules';
import type { Weapon } from '../content/items';
import type { Fates } from '../rules/attack/attackOdds';
import type { FireMode } from '../rules/attack/fireModes';
import { fireModesOf } from '../rules/attack/fireModes';
import type { Combatant } from '../rules/attack/hooks';
import { planFight } from '../rules/attack/planFight';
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
  kit: Kit;
  name: string;
  /** What is held to do it. */
  weapons: Weapon[];
  /** A grip for a fight, or one arm for a shot. */
  slots: readonly number[];
  mode?: FireMode;
  modeName?: string;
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

const closeGrips = ({ weapons }: Kit) =>
  fullGrips(
    weapons,
    [...weapons.keys()].filter((slot) => ['melee', 'pistol'].includes(weapons[slot].kind)),
  );

export function trialsOf(kit: Kit, { range }: Terms): Trial[] {
  if (range === 'melee')
    return closeGrips(kit).map((slots) => {
      const weapons = slots.map((slot) => kit.weapons[slot]);
      return { kit, slots, weapons, name: weapons.map(({ name }) => name).join(' and ') };
    });
  return kit.weapons.flatMap((arm, slot) =>
    fireModesOf(arm).map((mode) => ({
      kit,
      slots: [slot],
      weapons: [arm],
      name: arm.name,
      mode,
      modeName: modeName(arm, mode),
    })),
  );
}

export function showingOf(trial: Trial, target: Kit, { range, cover, moved }: Terms): Showing {
  const { kit, slots, mode = 'single' } = trial;
  const defender = holding(target, closeGrips(target)[0] ?? []);
  const odds = summariseOdds(
    range === 'melee'
      ? { attack: planFight(CONTEXT, [holding(kit, slots), defender], [{ charging: moved }, {}]) }
      : whatIfShot(CONTEXT, holding(kit, slots), defender, { slot: slots[0], mode, range, cover, moved }),
  );
  return {
    ...trial,
    fates: odds.target,
    takeDown: takeDownOf(odds.target),
    risk: odds.attacker ? takeDownOf(odds.attacker) : odds.ammoFails,
  };
}

/** Best first. A weapon that cannot take the target down may still hurt it. */
export const ranked = <Row extends Showing>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => b.takeDown - a.takeDown || a.fates.unhurt - b.fates.unhurt);

/** Of each weapon's fire modes, the one most likely to take the target down. */
export const bestModes = <Row extends Showing>(rows: readonly Row[]) =>
  ranked(rows).filter(
    (row, place, all) => place === all.findIndex(({ kit, name }) => kit === row.kit && name === row.name),
  );
