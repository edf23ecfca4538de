// The odds for everyone who shares one attack: those under a template, or among a burst's targets.

import {
  type Burst,
  backfireOf,
  catchOf,
  chanceOf,
  lobOf,
  originOf,
  templateOf,
  victimsOf,
} from '../../../battle/queries/bursts';
import { exposuresTo } from '../../../battle/queries/exposures';
import { bearerOf, combatantOf, contextOf, teamOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { scareOf } from '../../../battle/queries/scares';
import { sharedShots } from '../../../battle/queries/shots';
import type { FighterId, Gun, Table, World } from '../../../battle/world';
import { cellsUnder, type Template } from '../../../board/templates';
import { diceOf } from '../../../content/amount';
import { attackOdds, type Ending, expected, type Fates, fatesOf, scaled } from '../../../rules/attack/attackOdds';
import { shotsIn } from '../../../rules/attack/fireModes';
import { planAmmo } from '../../../rules/attack/planAmmo';
import { sum } from '../../../rules/dice';
import { ATTACKER, TARGET } from '../../../rules/sequence/sequence';
import type { Attack } from '../../../rules/steps/attack';
import { throwsOf } from '../../../rules/throws';
import { traitOf } from '../../qualities';
import { remember } from '../../remember';
import { afterCookOffs, cookOffsAmong } from './cookOffs';
import { chanceOfMark } from './reasons';
import { headlineOf, strikeSheet } from './sheets';
import { endingsAmong, endingsFor, type Struck, struckBy } from './struck';

export interface Casualty {
  fighter: FighterId;
  friend: boolean;
  /** False for one whom only a miss could catch. */
  aimed: boolean;
  /** The chance of being hurt, or of whatever the weapon does instead. */
  hurt: number;
  effect?: string;
  fates: Fates;
  /** The chance of each mark that it may be left with besides, by the word for giving that. */
  markings: Record<string, number>;
}

const markingsOf = ({ volley, parties }: Attack, endings: readonly Ending[]): Casualty['markings'] =>
  Object.fromEntries(
    [...(volley?.strike.riders ?? []), volley?.suppression].flatMap((each) => {
      const verb = each?.mark && traitOf(each.mark).verb;
      return each?.mark && verb ? [[verb, chanceOfMark(endings, parties[TARGET].body, each.mark)]] : [];
    }),
  );

export const casualtyOf = (
  world: World,
  by: FighterId,
  fighter: FighterId,
  attack: Attack,
  endings: readonly Ending[],
  aimed = true,
): Casualty => ({
  fighter,
  friend: teamOf(world, fighter) === teamOf(world, by),
  aimed,
  ...headlineOf(attack, endings),
  fates: fatesOf(endings, TARGET, world.body[fighter]),
  markings: markingsOf(attack, endings),
});

/** A wild enough miss could reach anybody, so a book's blast lists only those whose risk rounds to something. */
const FAINT = 0.005;
const isAtRisk = ({ aimed, hurt, markings }: Casualty) => aimed || Math.max(hurt, ...Object.values(markings)) >= FAINT;

/** `owed` has the chance of each number of ammo rolls. */
function ammoEndings(table: Table, fighter: FighterId, slot: number, owed: readonly number[]) {
  const attack = planAmmo(contextOf(table), combatantOf(table.world, fighter), slot);
  return owed.flatMap((chance, rolls) => scaled(attackOdds(attack, rolls).endings, chance));
}

/** `subject` is whose rolls the sheet spells out; it is the nearest enemy under the template unless given. */
export function burstOdds(table: Table, burst: Burst, subject?: FighterId) {
  const { world } = table;
  const { fighter, slot, at } = burst;
  const victims = victimsOf(world, burst);
  const touched = [...victims, ...(scareOf(table, burst)?.around(at, victims) ?? [])];
  const aim = lobOf(table, burst);
  const exposures = exposuresTo(table, burst);
  const six = chanceOf(aim, 'naturalSix');
  const shown = exposures.find(
    ({ id }) => id === (subject ?? victims.find((each) => teamOf(world, each) !== teamOf(world, fighter))),
  );
  const nearest = templateOf(world, burst)?.shape === 'cone' && shown?.id === victims[0];
  const backfire = backfireOf(table, burst);
  const harmless = !armAt(world, fighter, slot).damage;
  return {
    aim,
    lands: chanceOf(aim, 'hits'),
    cells: cellsUnder(world.terrain, templateOf(world, burst) as Template, originOf(world, burst), at),
    casualties: exposures
      .map(({ id, endings }) =>
        casualtyOf(world, fighter, id, catchOf(table, burst, id, {}).attack, endings, touched.includes(id)),
      )
      .filter(({ hurt }) => hurt || !harmless)
      .filter((casualty) => !world.terms.rules || isAtRisk(casualty)),
    sheet:
      shown &&
      strikeSheet(catchOf(table, burst, shown.id, { nearest }).attack, {
        aim,
        endings: shown.endings,
        ammo: [
          ...ammoEndings(table, fighter, slot, [1 - six - (backfire?.chance ?? 0), six]),
          ...(backfire ? scaled(attackOdds(backfire.attack, 1).endings, backfire.chance) : []),
        ],
      }),
  };
}

/** A target and its riders, among some casualties. */
export const aboard = (world: World, target: FighterId, casualties: readonly Casualty[]) =>
  casualties.filter(({ fighter }) => bearerOf(world, fighter) === target);

/** The sheet is the mount's, and `hurt` is the chance to hurt either. */
export function riddenOdds(world: World, fighter: FighterId, struck: readonly Struck[]) {
  const casualties = struck.map((each) => casualtyOf(world, fighter, each.victim, each.attack, endingsFor(each)));
  return {
    casualties,
    hurt: sum(casualties.map(({ hurt }) => hurt)),
    sheet: strikeSheet(struck[0].attack, { endings: endingsFor(struck[0]), ammo: endingsAmong(struck) }),
  };
}

export function sharedOdds(table: Table, fighter: FighterId, targets: readonly FighterId[], gun: Gun) {
  const { dice, sides, bonus } = diceOf(shotsIn(armAt(table.world, fighter, gun.slot), gun.mode));
  const victims = new Map<FighterId, { attack: Attack; endings: Ending[] }>();
  const ammo: Ending[] = [];
  const bursts = throwsOf(dice, sides).map(({ faces, chance }) => ({
    chance,
    parts: sharedShots(table, fighter, targets, gun, sum(faces) + bonus),
  }));
  for (const { chance, parts } of bursts) {
    let owed = [chance];
    const everyone = parts.map(({ target, situation }) => struckBy(table, fighter, target, situation));
    const cookOffs = cookOffsAmong(table.world, everyone.flat());
    for (const [place, { situation }] of parts.entries()) {
      const struck = everyone[place];
      for (const each of struck)
        remember(victims, each.victim, () => ({ attack: each.attack, endings: [] })).endings.push(
          ...scaled(afterCookOffs(table, each.victim, endingsFor(each), cookOffs), chance),
        );
      const own = endingsAmong(struck);
      const before = owed;
      owed = Array.from({ length: before.length + situation.share }, (_, rolls) =>
        expected(own, ({ ammoRolls }) => before[rolls - ammoRolls[ATTACKER]] ?? 0),
      );
    }
    ammo.push(...ammoEndings(table, fighter, gun.slot, owed));
  }
  const casualties = Array.from(victims, ([id, { attack, endings }]) =>
    casualtyOf(table.world, fighter, id, attack, endings),
  );
  const [{ attack, endings }] = victims.values();
  return {
    casualties,
    hurt: sum(aboard(table.world, targets[0], casualties).map(({ hurt }) => hurt)),
    sheet: strikeSheet(attack, { endings, ammo }),
  };
}
