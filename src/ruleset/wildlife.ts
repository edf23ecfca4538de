// Rolls a side of creatures to stand against gangs of some rating.
import seedrandom from 'seedrandom';
import { type FighterFile, type Gang, gangFileSchema } from '../content/gang';
import type { Livery } from '../content/look';
import { findNamed } from '../content/names';
import type { CreaturePack } from '../content/scenario';
import { fighterCost } from '../gang/cost';
import { pick } from '../gang/muster';
import { fighterOfProfile } from '../gang/profiles';
import { readGang } from '../gang/readGang';
import { MARKET } from './profiles';

export const MOST_CREATURES = 30;
const MOST_PACKS = 40;

export const WILD_LIVERY: Livery = {
  base: '#d9d26a',
  main: '#7d7a4e',
  trim: '#c9bf9a',
  cloth: '#45402f',
  eye: '#c8ff5a',
  style: 'reborn',
};

/** Packs are rolled until they are worth the rating. The last is cut short, and the first always has one. */
export function rollCreatures(table: readonly CreaturePack[], rating: number, facing: number, seed: string): Gang {
  const random = seedrandom.alea(`${seed}/creatures`);
  const fighters: FighterFile[] = [];
  let left = rating;
  for (let packs = 0; packs < MOST_PACKS && left > 0; packs++) {
    const { profile: id, die, each } = pick(random, table, ({ weight }) => weight) ?? table[0];
    const profile = findNamed(MARKET.profiles, 'profile', id);
    const { total } = fighterCost(MARKET, fighterOfProfile(profile));
    let count = 0;
    for (let roll = 0; roll < (each ? facing : 1); roll++) count += 1 + Math.floor(random() * die);
    for (; count && fighters.length < MOST_CREATURES && (total / 2 <= left || !fighters.length); count--) {
      const number = fighters.filter((other) => other.profile === profile.id).length + 1;
      const name = number === 1 ? profile.name : `${profile.name} ${number}`;
      fighters.push(fighterOfProfile(profile, undefined, { name, named: profile.character }));
      left -= total;
    }
  }
  const file = { format: 'hive-ulysses-gang', version: 1, name: 'Wild creatures', livery: WILD_LIVERY, fighters };
  return readGang(MARKET, gangFileSchema.parse(file));
}
