// New gangs and fighters, named and dressed so that they can take the field as they are.
import { type FighterFile, fighterFileSchema, type GangFile } from '../../../content/gang';
import type { Livery, Look } from '../../../content/look';
import type { KitOption, Profile } from '../../../content/profile';
import { LEADER_LD } from '../../../gang/fighterRules';
import { MUSTER_BUDGETS } from '../../../gang/muster';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import { fighterOfProfile } from '../../../gang/profiles';
import { bookOf, loadedBooks } from '../../../ruleset/books/library';
import { profileGroups } from '../../../ruleset/profiles';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { readDraft } from '../../../storage/gangs';
import { facesAlike, freshFaces } from './faces';
import { freeName } from './names';
import { shuffled } from './shuffled';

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

/** The same draw gives the same recruit. */
export interface Draw {
  /** Differs from gang to gang. */
  seed: string;
  /** Among those who are shown or added together. */
  place: number;
}

const bulkOf = ({ heavy, stats }: Profile) => (heavy ? 1.3 : stats.s < 3 ? 0.85 : stats.s > 3 ? 1.2 : 1);

export function lookFor(gang: GangFile, { seed, place }: Draw, profile?: Profile): Look {
  if (profile?.look?.species) return profile.look;
  const wardrobes = builtInWardrobes();
  const own = wardrobes.find(({ id }) => id === profile?.group);
  const { leader, looks } = (own ?? wardrobes.find(({ name }) => name === liveryOf(gang).style) ?? wardrobes[0]).value;
  const worn = gang.fighters.map(({ look }) => look);
  const misfit = ({ bulk }: Look) => (profile ? Math.abs(bulk - bulkOf(profile)) : 0);
  const suited = looks.toSorted((a, b) => misfit(a) - misfit(b)).slice(0, profile && Math.ceil(looks.length / 2));
  const famous = profile?.look ?? (profile?.character ? leader : undefined);
  const faces = freshFaces(looks, worn, seed);
  const look =
    famous && !worn.some((other) => facesAlike(other, famous))
      ? famous
      : { ...(famous ?? suited[(worn.length + place) % suited.length]), ...faces[place % faces.length] };
  return own || !profile || profile.look
    ? look
    : { ...look, bulk: bulkOf(profile), build: profile.id === 'squat-ganger' ? 'squat' : 'human' };
}

const namesIn = ({ fighters }: GangFile) => fighters.map(({ name }) => name);

/** The list is entered further on with each hire, so that a name given up is not handed straight to the next. */
function nameFor(gang: GangFile, { seed }: Draw, profile?: Profile) {
  const taken = namesIn(gang);
  const own = [...profileGroups(), ...loadedBooks().flatMap((id) => bookOf(id).profileGroups())].find(
    ({ id }) => id === profile?.group,
  )?.value.names;
  const pool = shuffled(
    profile?.character || (profile?.look?.species && !own?.length) ? [profile.name] : own?.length ? own : STREET_NAMES,
    seed,
  );
  const start = taken.length % pool.length;
  return [...pool.slice(start), ...pool].find((name) => !taken.includes(name)) ?? freeName(pool[start], taken);
}

export function recruit(gang: GangFile, draw: Draw, profile: Profile, variant?: KitOption): FighterFile {
  const leader = profile.leads && profile.stats.ld >= LEADER_LD && !gang.fighters.some(({ leader }) => leader);
  return fighterOfProfile(profile, variant, {
    name: nameFor(gang, draw, profile),
    look: lookFor(gang, draw, profile),
    leader,
  });
}

/** It has no profile, so nothing limits its advances. */
export const blankNpc = (gang: GangFile, draw: Draw) =>
  fighterFileSchema.parse({
    name: nameFor(gang, draw),
    role: 'NPC',
    stats: PLAIN_FIGHTER.stats,
    look: lookFor(gang, draw),
  });

export const twinOf = (gang: GangFile, fighter: FighterFile): FighterFile => ({
  ...fighter,
  name: freeName(fighter.name, namesIn(gang)),
  leader: false,
});

/** Pasted fighters come undressed, and the gang keeps the leader that it has. */
export function withPasted(gang: GangFile, pasted: readonly FighterFile[], seed: string): FighterFile[] {
  const undressed = JSON.stringify(fighterFileSchema.shape.look.parse(undefined));
  const fighters = [...gang.fighters];
  for (const [place, fighter] of pasted.entries())
    fighters.push({
      ...fighter,
      leader: fighter.leader && !fighters.some(({ leader }) => leader),
      look: JSON.stringify(fighter.look) === undressed ? lookFor(gang, { seed, place }) : fighter.look,
    });
  return fighters;
}
