import type { GangFile } from '../content/gang';
import { findNamed } from '../content/names';
import { gangCost } from '../gang/cost';
import { type MusterRoll, muster, recruitsOf } from '../gang/muster';
import { builtInGangFiles } from './catalogue';
import { MARKET, profileGroups } from './profiles';
import { builtInWardrobes } from './wardrobes';

const rolls = new Map<string, MusterRoll>();

export function musterRollOf(id: string) {
  const profiles = MARKET.profiles.filter(({ group }) => group === id);
  const roll = rolls.get(id) ?? {
    recruits: recruitsOf(MARKET, profiles),
    names: findNamed(profileGroups(), 'gang with profiles', id).value.names,
    wardrobe: findNamed(builtInWardrobes(), 'wardrobe', id).value,
  };
  rolls.set(id, roll);
  return roll;
}

/** A gang file that is built in without profiles of its own has only its standing roster. */
export const canMuster = (id: string) => profileGroups().some((group) => group.id === id);

/** A fresh roster of a built-in gang. */
export function musterGang(wanted: string, budget: number, seed: string): GangFile {
  const { id, value } = findNamed(builtInGangFiles(), 'gang', wanted);
  const fighters = muster(musterRollOf(id), budget, `${id}/${seed}`);
  return { ...value, budget: Math.max(budget, gangCost(MARKET, { fighters }).total), fighters };
}
