import type { Audience } from '../../battle/audience';
import { listed } from '../../content/words';
import { isPartial } from '../../replay/copyFor';
import type { BattleRecord } from '../../replay/record';

const teamsOf = ({ sides }: BattleRecord['setup']) =>
  [...new Set(sides.map(({ team }) => team))].map((value) => ({
    value,
    name: listed(sides.flatMap(({ team, name }) => (team === value ? name : []))),
  }));

export const titleOf = ({ name, setup }: BattleRecord) =>
  name ||
  teamsOf(setup)
    .map((team) => team.name)
    .join(' v ');

/** Whose eyes a record can be seen through. A copy has lost what its audience may not know, and so has fewer. */
export function audiencesOf(record: BattleRecord): { value: Audience; name: string }[] {
  const { setup, copyFor } = record;
  const teams = teamsOf(setup);
  if (typeof copyFor === 'number')
    return [teams.find(({ value }) => value === copyFor) ?? { value: copyFor, name: 'One side' }];
  return [
    { value: 'all', name: 'Everyone' },
    ...(isPartial(record) ? [] : teams),
    ...(copyFor === 'gm' ? [{ value: copyFor, name: 'The GM' }] : []),
  ];
}

/** Copies of one battle land in one folder, where the GM's must not be taken for the players'. */
export function fileTitleOf(record: BattleRecord) {
  const { name } = audiencesOf(record).find(({ value }) => value === record.copyFor) as { name: string };
  return `${titleOf(record)} for ${name}`;
}
