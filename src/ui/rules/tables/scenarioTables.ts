import { STURDINESS } from '../../../battle/hazards/breaking';
import { PIECES } from '../../../board/tiles';
import { groupedBy } from '../../../content/groupedBy';
import type { Profile } from '../../../content/profile';
import { STAT_KEYS } from '../../../gang/advances';
import { fighterCost } from '../../../gang/cost';
import { fighterOfProfile } from '../../../gang/profiles';
import { qualityOf } from '../../../present/qualities';
import { MARKET } from '../../../ruleset/profiles';
import { RULESET } from '../../../ruleset/ruleset';
import { builtInScenarios } from '../../../ruleset/scenarios';
import type { Table } from './table';

export const scenarios = (): Table => ({
  head: ['Scenario', 'Rounds', 'Conditions', 'Goals'],
  rows: builtInScenarios().map(({ value: { name, roundLimit, conditions, roles, creatures } }) => [
    name,
    String(roundLimit),
    conditions.map((id) => qualityOf(id).name).join(', '),
    creatures || roles.every(({ brief }) => brief === roles[0].brief)
      ? roles[0].brief
      : roles.map((role) => `${role.name}: ${role.brief}`).join(' '),
  ]),
});

export const conditions = (): Table => ({
  head: ['Condition', 'Effect'],
  rows: RULESET.conditions.map(qualityOf).map(({ name, summary }) => [name, summary]),
});

export const sturdiness = (): Table => ({
  head: ['Strength', 'Destroys'],
  rows: Array.from(
    groupedBy(
      Object.values(PIECES).filter(({ id }) => STURDINESS[id]),
      ({ id }) => STURDINESS[id],
    ),
    ([strength, pieces]) => [String(strength), pieces.map(({ name }) => name).join(', ')],
  ).sort(([a], [b]) => Number(a) - Number(b)),
});

const profilesFrom = (origin: Profile['origin'], price: string) => (): Table => ({
  head: ['Name', STAT_KEYS.join(' ').toUpperCase(), 'Save', price, 'Weapons and rules'],
  rows: MARKET.profiles
    .filter((profile) => profile.origin === origin)
    .map((profile) => {
      const file = fighterOfProfile(profile);
      const weapons = file.weapons.map((entry) => (typeof entry === 'string' ? entry : entry.name));
      return [
        profile.name,
        STAT_KEYS.map((key) => file.stats[key]).join(' '),
        file.save ? `${file.save}+` : (file.armour ?? ''),
        String(fighterCost(MARKET, file).total),
        [...weapons, ...file.skills].join(', '),
      ];
    }),
});

export const creatures = profilesFrom('wild', 'Rating');
export const mounts = profilesFrom('stable', 'Cost');
