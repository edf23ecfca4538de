import FORECAST from '../../assets/forecast.json';
import type { GangFile } from '../content/gang';
import { findNamed } from '../content/names';
import { muster, workingBudget } from '../gang/evenMuster';
import { type MusterRoll, recruitsOf } from '../gang/muster';
import { builtInGangFiles } from './catalogue';
import { MARKET, profileGroups } from './profiles';
import { builtInWardrobes } from './wardrobes';

const rolls = new Map<string, MusterRoll>();

export function musterRollOf(id: string) {
  const profiles = MARKET.profiles.filter(({ group }) => group === id);
  const roll = rolls.get(id) ?? {
    gang: id,
    recruits: recruitsOf(MARKET, profiles),
    names: findNamed(profileGroups(), 'gang with profiles', id).value.names,
    wardrobe: findNamed(builtInWardrobes(), 'wardrobe', id).value,
  };
  rolls.set(id, roll);
  return roll;
}

/** A gang file that is built in without profiles of its own has only its standing roster. */
export const canMuster = (id: string) => profileGroups().some((group) => group.id === id);

/** Fresh rosters of built-in gangs, matched to each other. */
export function musterGangs(wanted: readonly string[], asked: number, seed: string): GangFile[] {
  if (!wanted.length) return [];
  const gangs = wanted.map((name) => findNamed(builtInGangFiles(), 'gang', name));
  const chosen = gangs.map(({ id }) => musterRollOf(id));
  const budget = workingBudget(chosen, asked);
  return muster(FORECAST, chosen, asked, seed).map((fighters, place) => ({ ...gangs[place].value, budget, fighters }));
}
