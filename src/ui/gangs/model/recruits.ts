// New gangs and fighters, named and dressed so that they can take the field as they are.
import { type FighterFile, fighterFileSchema, type GangFile } from '../../../content/gang';
import type { Livery, Look } from '../../../content/look';
import type { KitOption, Profile } from '../../../content/profile';
import { LEADER_LD } from '../../../gang/fighterRules';
import { MUSTER_BUDGETS } from '../../../gang/muster';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import { fighterOfProfile } from '../../../gang/profiles';
import { profileGroups } from '../../../ruleset/profiles';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { readDraft } from '../../../storage/gangs';
import { freeName } from './names';

const STREET_NAMES =
  `Ash Bracket Cobb Dredge Ember Fuse Grit Hex Isk Jinx Kiln Latch Mica Nix Ochre Pike Quill Rook Soot
  Tallow Umber Vane Wick Yarrow Zinc`.split(/\s+/);

const HOUSE_LIVERY: Livery = {
  base: '#43d67c',
  main: '#1f9a58',
  trim: '#f2ead2',
  cloth: '#2c3a36',
  eye: '#ffd257',
  style: 'viper',
};

export const liveryOf = ({ livery }: GangFile) => livery ?? HOUSE_LIVERY;

export const newGang = () =>
  readDraft({
    format: 'hive-ulysses-gang',
    version: 1,
    name: 'New gang',
    livery: HOUSE_LIVERY,
    budget: MUSTER_BUDGETS.usual,
    fighters: [],
  });

const namesIn = ({ fighters }: GangFile) => fighters.map(({ name }) => name);

const bulkOf = ({ heavy, stats }: Profile) => (heavy ? 1.3 : stats.s < 3 ? 0.85 : stats.s > 3 ? 1.2 : 1);

/** `turn` picks among the wardrobe's looks. */
export function lookFor(gang: GangFile, profile: Profile | undefined, turn = gang.fighters.length): Look {
  if (profile?.look) return profile.look;
  const wardrobes = builtInWardrobes();
  const own = wardrobes.find(({ id }) => id === profile?.group);
  const { leader, looks } = (own ?? wardrobes.find(({ name }) => name === liveryOf(gang).style) ?? wardrobes[0]).value;
  const misfit = ({ bulk }: Look) => (profile ? Math.abs(bulk - bulkOf(profile)) : 0);
  const suited = looks.toSorted((a, b) => misfit(a) - misfit(b)).slice(0, profile && Math.ceil(looks.length / 2));
  const look = profile?.character ? leader : suited[turn % suited.length];
  return own || !profile
    ? look
    : { ...look, bulk: bulkOf(profile), build: profile.id === 'squat-ganger' ? 'squat' : 'human' };
}

function nameFor(gang: GangFile, profile?: Profile) {
  const taken = namesIn(gang);
  const own = profileGroups().find(({ id }) => id === profile?.group)?.value.names;
  const pool = profile?.character ? [profile.name] : own?.length ? own : STREET_NAMES;
  return pool.find((name) => !taken.includes(name)) ?? freeName(pool[taken.length % pool.length], taken);
}

export function recruit(gang: GangFile, profile: Profile, variant?: KitOption, turn?: number): FighterFile {
  const leader = profile.leads && profile.stats.ld >= LEADER_LD && !gang.fighters.some(({ leader }) => leader);
  return fighterOfProfile(profile, variant, {
    name: nameFor(gang, profile),
    look: lookFor(gang, profile, turn),
    leader,
  });
}

/** It has no profile, so nothing limits its advances. */
export const blankNpc = (gang: GangFile, turn?: number) =>
  fighterFileSchema.parse({
    name: nameFor(gang),
    role: 'NPC',
    stats: PLAIN_FIGHTER.stats,
    look: lookFor(gang, undefined, turn),
  });

export const twinOf = (gang: GangFile, fighter: FighterFile): FighterFile => ({
  ...fighter,
  name: freeName(fighter.name, namesIn(gang)),
  leader: false,
});

/** Pasted fighters come undressed, and the gang keeps the leader that it has. */
export function withPasted(gang: GangFile, pasted: readonly FighterFile[]): FighterFile[] {
  const undressed = JSON.stringify(fighterFileSchema.shape.look.parse(undefined));
  const fighters = [...gang.fighters];
  for (const fighter of pasted)
    fighters.push({
      ...fighter,
      leader: fighter.leader && !fighters.some(({ leader }) => leader),
      look: JSON.stringify(fighter.look) === undressed ? lookFor(gang, undefined, fighters.length) : fighter.look,
    });
  return fighters;
}
