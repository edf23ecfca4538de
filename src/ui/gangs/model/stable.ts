// Edits to a vehicle or a beast.
import type { FighterFile } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import type { Profile } from '../../../content/profile';
import { fighterOfProfile, profileOf } from '../../../gang/profiles';
import { isHandless, MOUNT, TWIN_MOUNT } from '../../../gang/stable/creatures';
import { addedWeapons, isMount } from '../../../gang/stable/rules';
import { wholeMarket } from '../../../ruleset/books/market';
import { fighterOf } from './appraisal';
import { holdingsOf, withoutFitting, withWare } from './holdings';

/** Undefined for a fighter with hands. */
export function handlessProfileOf(file: FighterFile) {
  const profile = profileOf(wholeMarket(), file);
  return isHandless(wholeMarket(), profile) ? profile : undefined;
}

export function addedSlots(file: FighterFile, profile: Profile) {
  const { weapons } = holdingsOf(file);
  const added = addedWeapons(wholeMarket(), profile, weapons);
  return [...weapons.keys()].filter((slot) => added.includes(weapons[slot]));
}

export function withMount(file: FighterFile, slot: number, twin: boolean) {
  const old = holdingsOf(file).weapons[slot].fittings.findIndex(isMount);
  const bare = old < 0 ? file : withoutFitting(file, slot, old);
  return withWare(bare, findNamed(wholeMarket().gear, 'mount', twin ? TWIN_MOUNT : MOUNT), slot);
}

export const withMountedGun = (file: FighterFile, gun: Weapon) =>
  withMount(withWare(file, gun), holdingsOf(file).weapons.length, false);

/** The plain beast, and then one for each ability that it may have. */
export function abilitiesOf({ id, ability }: Profile) {
  const plain = ability?.of ?? id;
  return wholeMarket().profiles.filter((other) => other.id === plain || other.ability?.of === plain);
}

export function withAbility(file: FighterFile, other: Profile): FighterFile {
  const { profile, weapons, skills, look } = fighterOfProfile(other);
  return { ...file, profile, weapons, skills, look };
}

export const gangersIn = (fighters: readonly FighterFile[]) =>
  fighters.filter((file) => !fighterOf(file).nature?.handless);

/** As in a battle: the nearest ganger before it, or else the first. */
export const masterOf = (fighters: readonly FighterFile[], place: number): FighterFile | undefined =>
  gangersIn(fighters.slice(0, place)).at(-1) ?? gangersIn(fighters)[0];

/** The place after a fighter and any beasts that follow it as their master. */
export function placeAfter(fighters: readonly FighterFile[], place: number) {
  const next = fighters.findIndex((file, index) => index > place && !fighterOf(file).nature?.pet);
  return next < 0 ? fighters.length : next;
}

export function withMaster(fighters: readonly FighterFile[], place: number, master: FighterFile) {
  const others = fighters.toSpliced(place, 1);
  const next = placeAfter(others, others.indexOf(master));
  return { fighters: others.toSpliced(next, 0, fighters[place]), place: next };
}
