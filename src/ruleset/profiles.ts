import { parse } from '../content/parse';
import { type Profile, profileGroupSchema } from '../content/profile';
import type { Market } from '../gang/profiles';
import { listOnFirstUse } from './listOnFirstUse';
import { ARMOURY } from './ruleset';

export const listProfileGroups = (files: Record<string, unknown>) =>
  listOnFirstUse(
    files,
    (data) => parse(profileGroupSchema, data),
    (group) => group.name,
  );

export const profileGroups = listProfileGroups(
  import.meta.glob('../../assets/profiles/*.json', { eager: true, import: 'default' }),
);

export const profilesIn = (groups: ReturnType<typeof profileGroups>): Profile[] =>
  groups.flatMap(({ id, name, value: { origin, rate, profiles } }) =>
    profiles.map((profile) => ({ rate, ...profile, origin, group: id, groupName: name })),
  );

let profiles: Profile[] | undefined;

/** Those for hire come first. */
function builtInProfiles(): readonly Profile[] {
  profiles ??= profilesIn(profileGroups()).sort((a, b) => Number(b.origin === 'hire') - Number(a.origin === 'hire'));
  return profiles;
}

/** What cost, legality and mustering are handed. */
export const MARKET: Market = {
  ...ARMOURY,
  get profiles() {
    return builtInProfiles();
  },
};
