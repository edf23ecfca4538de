// The grounds and conditions of a battle. They seldom change, so they are worked out only when they do.
import { teamColour } from '../../../art/props/onBoard';
import type { Setup } from '../../../battle/setup';
import type { World } from '../../../battle/world';
import { groundsIn } from '../../props/grounds';
import type { Viewpoint } from '../../Viewpoint';
import { barricadesRound, watchOver } from '../conditions/garrison';
import { weatherOf } from '../conditions/weather';
import type { Presences } from './presence';

export const sourcesOfSetting = ({ terrain, grounds, terms, breached, alarm }: World) => [
  terrain,
  grounds,
  terms,
  breached,
  alarm,
];

export function settingOf(
  { grounds, terms: { conditions }, breached, alarm }: World,
  { sides }: Setup,
  view: Viewpoint,
): Presences {
  const colourOf = (team: number) => teamColour(sides, team);
  const bases = grounds.filter(({ kind }) => kind === 'base');
  const under = (condition: string) => (conditions.includes(condition) ? bases : []);
  return [
    ...groundsIn(grounds, view, colourOf),
    ...weatherOf(conditions, view),
    ...under('base-defence').flatMap(({ cells, team }) => barricadesRound(cells, view, colourOf(team), breached)),
    ...under('base-attack').flatMap(({ cells }) => watchOver(cells, view, alarm === true)),
  ];
}
