import { parse } from '../content/parse';
import { type Profile, profileGroupSchema } from '../content/profile';
import type { Market } from '../gang/profiles';
import { listOnFirstUse } from './listOnFirstUse';
import { ARMOURY } from './ruleset';

export const profileGroups = listOnFirstUse(
  import.meta.glob('../../assets/profiles/*.json', { eager: true, import: 'default' }),
  (data) => parse(profileGroupSchema, data),
  (group) => group.name,
);

let profiles: Profile[] | undefined;

/** Those for hire come first. */
export function builtInProfiles(): readonly Profile[] {
  profiles ??= profileGroups()
    .flatMap(({ id, name, value: { origin, rate, profiles } }) =>
      profiles.map((profile) => ({ rate, ...profile, origin, group: id, groupName: name })),
    )
    .sort((a, b) => Number(b.origin === 'hire') - Number(a.origin === 'hire'));
  return profiles;
}

/** What cost, legality and mustering are handed. */
export const MARKET: Market = {
  ...ARMOURY,
  get profiles() {
    return builtInProfiles();
  },
};
