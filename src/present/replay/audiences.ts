import type { Audience } from '../../battle/audience';
import type { BattleRecord } from '../../replay/record';
import { listed } from '../wording';

export const titleOf = ({ name, setup }: BattleRecord) => name || setup.sides.map((side) => side.name).join(' v ');

/** Whose eyes a record can be seen through. A copy has lost what its audience may not know, and so has fewer. */
export function audiencesOf({ setup: { sides }, copyFor }: BattleRecord): { value: Audience; name: string }[] {
  const teams = [...new Set(sides.map(({ team }) => team))].map((value) => ({
    value,
    name: listed(sides.flatMap(({ team, name }) => (team === value ? name : []))),
  }));
  if (typeof copyFor === 'number')
    return [teams.find(({ value }) => value === copyFor) ?? { value: copyFor, name: 'One side' }];
  return [
    { value: 'all', name: 'Everyone' },
    ...teams,
    ...(copyFor === 'gm' ? [{ value: copyFor, name: 'The GM' }] : []),
  ];
}
