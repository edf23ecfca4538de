import { STURDINESS } from '../../../battle/hazards/breaking';
import { PIECES } from '../../../board/tiles';
import { groupedBy } from '../../../content/groupedBy';
import type { Profile } from '../../../content/profile';
import { qualityOf } from '../../../present/qualities';
import { MARKET } from '../../../ruleset/profiles';
import { RULESET } from '../../../ruleset/ruleset';
import { builtInScenarios } from '../../../ruleset/scenarios';
import { profileTable } from './profileTable';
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

const profilesFrom = (origin: Profile['origin'], price: string) => () =>
  profileTable(
    MARKET,
    MARKET.profiles.filter((profile) => profile.origin === origin),
    price,
  );

export const creatures = profilesFrom('wild', 'Rating');
export const mounts = profilesFrom('stable', 'Cost');
