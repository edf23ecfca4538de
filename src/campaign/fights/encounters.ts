// Fights that a table brings on, and the creatures and strangers who turn up for them.

import type { FighterFile } from '../../content/gang';
import { findNamed } from '../../content/names';
import { z } from '../../content/zod';
import { fighterOfProfile } from '../../gang/profiles';
import { sum } from '../../rules/dice';
import { amount, effect, run } from '../effects/run';
import { nemesisGangOf, rivalsOf } from '../gangs/standing';
import { hasHands, readyIn, worthOf } from '../members/queries';
import { drawRecruit } from '../members/recruits';
import { effectsSchema, type Scope } from '../state/effect';
import type { Fight, FightSide } from '../state/waiting';
import { type Game, gangOf, oneAmong, rollFor, type Step } from '../step';
import { gangersIn, MOST_A_SIDE, partyIn, sideOf, startFight } from './fights';

/** Maps that will pass for the wastes. */
const WASTES = ['farville', 'martyr-town', 'sump-outfall', 'sludge-harbour'];
/** What a hired gun from nowhere may cost. */
const STRANGER_BUDGET = 140;

const numbered = (sheets: FighterFile[]) =>
  sheets.slice(0, MOST_A_SIDE).map((sheet, place) => {
    const earlier = sheets.slice(0, place).filter(({ name }) => name === sheet.name).length;
    return earlier ? { ...sheet, name: `${sheet.name} ${earlier + 1}` } : sheet;
  });

export function creaturesOf(game: Game, ids: readonly string[]): FightSide {
  const profiles = ids.map((id) => findNamed(game.rules.market.profiles, 'profile', id));
  const sheets = profiles.map((profile) => fighterOfProfile(profile, undefined, { named: profile.character }));
  return {
    gang: null,
    name: sheets.length > 1 ? 'Wild creatures' : sheets[0].name,
    members: [],
    strangers: numbered(sheets),
  };
}

/** Gunmen of no gang, dressed and armed like a built-in one. */
export function strangersOf(
  step: Step,
  name: string,
  stock: string,
  count: number,
  budget = STRANGER_BUDGET,
): FightSide {
  const { names, wardrobe, livery, recruits } = step.rules.stockOf(stock);
  const cheapest = Math.min(...recruits.flatMap(({ profile, cost }) => (profile.share ? cost : [])));
  const sheets = Array.from({ length: count }, () => {
    const { profile, variant } = drawRecruit(step, stock, Math.max(cheapest, budget)) ?? recruits[0];
    const face = { name: oneAmong(step, names), look: profile.look ?? oneAmong(step, wardrobe.looks) };
    return fighterOfProfile(profile, variant, { ...face, named: false });
  });
  return { gang: null, name, members: [], strangers: numbered(sheets), livery };
}

const outcomes = {
  name: z.string(),
  won: effectsSchema,
  lost: effectsSchema,
  conditions: z.array(z.string()).default([]),
};

/** The book's dice are for a lone ganger. A larger party draws a larger pack. */
const PARTY_A_ROLL = 3;

function rollsFor(step: Step, scope: Scope, count: number | string) {
  const { length } = gangersIn(step, scope);
  return typeof count === 'number' ? 1 : Math.max(1, Math.ceil(length / PARTY_A_ROLL));
}

const ownSide = (step: Step, scope: Scope) => sideOf(step, scope.gang, partyIn(scope));

export const FIGHT_EFFECTS = {
  /** Each creature is one of these profiles. With `each`, `count` is rolled for every fighter. */
  creatures: effect(
    {
      ...outcomes,
      profiles: z.array(z.string()).min(1),
      count: amount.default(1),
      each: z.boolean().default(false),
      scenario: z.string().default('wasteland-encounter'),
    },
    (step, scope, { name, won, lost, conditions, profiles, count, each, scenario }) => {
      const party = gangersIn(step, scope);
      if (!party.length) return;
      const counts = Array.from({ length: each ? party.length : rollsFor(step, scope, count) }, () =>
        rollFor(step, count),
      );
      const ids = counts.flatMap((length) => Array.from({ length }, () => oneAmong(step, profiles)));
      const sides: Fight['sides'] = [ownSide(step, scope), creaturesOf(step, ids)];
      startFight(step, scope, { name, scenario, sides, won, lost, conditions, level: oneAmong(step, WASTES) });
    },
  ),

  strangers: effect(
    {
      ...outcomes,
      who: z.string(),
      stock: z.array(z.string()).min(1),
      count: amount.default(1),
      budget: z.int().optional(),
      scenario: z.string().default('skirmish'),
    },
    (step, scope, { name, won, lost, conditions, who, stock, count, budget, scenario }) => {
      const counts = Array.from({ length: rollsFor(step, scope, count) }, () => rollFor(step, count));
      const strangers = strangersOf(step, who, oneAmong(step, stock), sum(counts), budget);
      startFight(step, scope, { name, scenario, sides: [ownSide(step, scope), strangers], won, lost, conditions });
    },
  ),

  /** Some of the foe's own fighters, the humblest first. With `nemesis`, the foe is Stavos Grimm's gang. */
  rivals: effect(
    { ...outcomes, count: amount, nemesis: z.boolean().default(false), turf: z.boolean().optional() },
    (step, scope, { name, won, lost, conditions, count, nemesis, turf }) => {
      const [anyone] = rivalsOf(step, gangOf(step, scope.gang));
      const foe = nemesis ? nemesisGangOf(step).id : (scope.foe ?? anyone?.id);
      const met = (foe && foe !== scope.gang ? readyIn(step, foe) : [])
        .filter((member) => hasHands(step, member) && !member.sheet.leader)
        .sort((a, b) => worthOf(step, a) - worthOf(step, b))
        .slice(0, rollFor(step, count));
      if (!foe || !met.length) return run(step, scope, won);
      const ids = met.map(({ id }) => id);
      const sides: Fight['sides'] = [ownSide(step, scope), sideOf(step, foe, ids)];
      startFight(step, { ...scope, foe }, { name, scenario: 'skirmish', sides, won, lost, conditions, turf });
    },
  ),
};
