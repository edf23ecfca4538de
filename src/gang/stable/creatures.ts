// Telling vehicles, beasts and creatures from gangers, and what is theirs alone from what a ganger may have.

import { isNatural } from '../../content/arms';
import type { Sheet } from '../../content/gang';
import type { Skill } from '../../content/items';
import type { Profile } from '../../content/profile';
import { skillsOf } from '../advances';
import { equip } from '../equip';
import { PLAIN_FIGHTER } from '../prices';
import { fighterOfProfile, type Market } from '../profiles';
import { remembered } from '../remembered';

/** The fittings that fix a gun to a vehicle or a beast. */
export const MOUNT = 'vehicle-weapon-mount';
export const TWIN_MOUNT = 'twin-linked-mount';

export const isCreature = (profile: Profile | undefined) => profile?.origin === 'stable' || profile?.origin === 'wild';

export const kitOfProfile = remembered((market, profile: Profile) => equip(market, fighterOfProfile(profile)));

/** It has no hands, so it takes no kit and learns nothing. */
export const isHandless = (market: Market, profile: Profile | undefined): profile is Profile =>
  Boolean(profile && kitOfProfile(market, profile).nature?.handless);

/** Away from any board, a mount has a plain ganger for its crew, whose BS, I and LD it uses. */
export function crewed<File extends Sheet>(market: Market, file: File): File {
  const { bs, i, ld } = PLAIN_FIGHTER.stats;
  return !file.stats.bs && equip(market, file).nature?.seats ? { ...file, stats: { ...file.stats, bs, i, ld } } : file;
}

const gangersOnly = remembered((_, market: Market): Market => {
  const skillsAmong = (creatures: boolean) =>
    new Set(market.profiles.flatMap((profile) => (isCreature(profile) === creatures ? skillsOf(market, profile) : [])));
  const [theirs, ours] = [skillsAmong(true), skillsAmong(false)];
  const isInnate = (skill: Skill) => !skill.table && theirs.has(skill) && !ours.has(skill);
  return {
    ...market,
    weapons: market.weapons.filter((weapon) => !isNatural(weapon)),
    gear: market.gear.filter(({ id }) => id !== MOUNT),
    skills: market.skills.filter((skill) => !isInnate(skill)),
  };
});

/** With no natural weapon, innate skill or weapon mount. */
export const forGangers = (market: Market) => gangersOnly(market, market);
