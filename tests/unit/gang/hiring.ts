import { findNamed } from '../../../src/content/names';
import { fighterOfProfile, variantsOf } from '../../../src/gang/profiles';
import { MARKET } from '../../../src/ruleset/profiles';

export const profile = (name) => findNamed(MARKET.profiles, 'profile', name);

/** A fighter of that profile, with any fields replaced and any stats changed. */
export function hire(name, { stats = {}, variant = 0, ...changes } = {}) {
  const file = fighterOfProfile(profile(name), variantsOf(profile(name))[variant]);
  return { ...file, ...changes, stats: { ...file.stats, ...stats } };
}

export const freelance = (changes) => hire('ganger', { ...changes, profile: undefined });
