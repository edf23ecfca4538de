// One fighter's weapons, or a shelf of others, set against one target by their exact odds.
import { armOf } from '../content/arms';
import type { Kit } from '../content/gang';
import type { Fates } from '../rules/attack/attackOdds';
import { type Sheet, takeDownChance } from './guide/odds/sheets';
import { closeGrips, fightsOf, shotsOf, type Terms, type Trial, whyNotTry } from './trials';
import { calmUnder, holding, sheetOf, summariseOdds, whatIfFight, whatIfShot } from './whatIf';

export type { Terms, Trial };

export interface Showing extends Trial {
  sheet: Sheet;
  fates: Fates;
  /** Down or Out of Action. */
  takeDown: number;
  /** The chance that the weapon runs out, or in a fight that the attacker is taken down. */
  risk: number;
}

/** Every attack that the terms allow. A placed charge is left out, since its target has time to walk away. */
export const trialsOf = (kit: Kit, terms: Terms) =>
  (terms.range === 'melee' ? fightsOf(kit) : shotsOf(kit)).filter(
    (trial) => !whyNotTry(trial, terms) && !(trial.shot && armOf(kit, trial.shot.slot).fuse),
  );

export function showingOf(trial: Trial, target: Kit, terms: Terms): Showing {
  const { attacker, shot, tactic } = trial;
  const { range, moved, footings: [own, rival] = [{}, {}] } = terms;
  const context = { ...calmUnder(terms.books), ...terms.context };
  const defender = { ...holding(target, closeGrips(target)[0]), ...terms.defender };
  const whatIf =
    shot && range !== 'melee'
      ? whatIfShot(context, attacker, defender, { ...terms, range, slot: shot.slot, mode: shot.mode })
      : whatIfFight(context, [attacker, defender], [{ ...own, charging: moved, tactic }, rival]);
  const odds = summariseOdds(whatIf);
  const risk = odds.attacker ? takeDownChance(odds.attacker) : odds.ammoFails;
  return { ...trial, sheet: sheetOf(whatIf), fates: odds.target, takeDown: takeDownChance(odds.target), risk };
}

/** Best first. A weapon that cannot take the target down may still hurt it. */
export const ranked = <Row extends Showing>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => b.takeDown - a.takeDown || a.fates.unhurt - b.fates.unhurt);

/** Of each weapon's fire modes, the one most likely to take the target down. */
export const bestModes = <Row extends Showing>(rows: readonly Row[]) =>
  ranked(rows).filter(
    (row, _, all) => row === all.find(({ attacker, name }) => attacker.kit === row.attacker.kit && name === row.name),
  );
