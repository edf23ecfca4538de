// Whole battles of any scenario, with mounts, creatures and conditions.
import { gangFileSchema } from '../../../src/content/gang';
import { findNamed } from '../../../src/content/names';
import { fighterOfProfile } from '../../../src/gang/profiles';
import { readGang } from '../../../src/gang/readGang';
import { builtInGangs, builtInLevels } from '../../../src/ruleset/catalogue';
import { MARKET } from '../../../src/ruleset/profiles';
import { scenarioNamed, staged } from '../../../src/ruleset/scenarios';
import { SKIRMISH_TERMS } from '../../../src/ruleset/skirmish';
import { recordOf } from '../support/records';

function withHired(gang, profiles: string[]) {
  if (!profiles.length) return gang;
  const fighters = profiles.map((id) => {
    const profile = findNamed(MARKET.profiles, 'profile', id);
    return fighterOfProfile(profile, undefined, { name: profile.name });
  });
  const file = gangFileSchema.parse({ format: 'hive-ulysses-gang', version: 1, name: 'Stable', fighters });
  return { ...gang, fighters: [...gang.fighters, ...readGang(MARKET, file).fighters] };
}

/** `hired` are the profiles that join each gang. */
export function outing(
  id: string,
  { seed = id, gangs = ['crimson-vipers', 'bloody-fang'], hired = [], conditions = [], map = 0, ...rest } = {},
) {
  const { controller = 'normal', rating = 500, wanderers, commands } = rest;
  const scenario = scenarioNamed(id);
  const seats = gangs.slice(0, scenario.value.creatures ? 1 : undefined).map((name, team) => ({
    gang: withHired(findNamed(builtInGangs(), 'gang', name).value, hired[team] ?? []),
    team,
    controller,
  }));
  const terms = { ...SKIRMISH_TERMS, roundLimit: scenario.value.roundLimit, conditions };
  const level = builtInLevels()[map].value.file;
  return recordOf({ setup: staged({ scenario, level, seats, rating, seed, terms, wanderers }), seed, commands });
}
