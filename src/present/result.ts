import type { BattleEvent } from '../battle/events';
import { countLost, fightersWhere, teamOf, troopsOf } from '../battle/queries/fighters';
import { standingOfTeam } from '../battle/queries/standings';
import { HUMAN } from '../battle/setup';
import type { World } from '../battle/world';
import type { Goal } from '../content/scenario';
import { counted, listed } from '../content/words';
import { percent } from './wording';

export type Result = NonNullable<World['result']>;

export const teamName = (world: World, team: number) =>
  listed(world.sides.filter((side) => side.team === team).map(({ name }) => name));

/** `mood` is how the people at the screen take it: a defeat only if none of them won. */
export function verdictOf(world: World, { winner }: Result) {
  if (winner === null) return { headline: 'A draw', mood: 'draw' } as const;
  const people = fightersWhere(world, (id) => world.controller[id] === HUMAN);
  const beaten = people.length > 0 && people.every((id) => teamOf(world, id) !== winner);
  return { headline: `${teamName(world, winner)} win`, mood: beaten ? 'defeat' : 'victory' } as const;
}

const RETREATS = {
  bottled: 'failed a bottle test and ran',
  nobodyStanding: 'had nobody left standing',
  chose: 'chose to retreat',
};

const FEATS: Record<Goal['kind'], string> = {
  loot: 'They got the loot home',
  wreck: 'They wrecked the site',
  seize: 'They took the base',
  rescue: 'They got the prisoner out',
  strike: 'They did their damage, and got away',
  race: 'They finished the race first',
};

export function reasonOf(world: World, { winner, reason, goal }: Result, events: readonly BattleEvent[]) {
  const limit = `After ${counted(world.round, 'round')}`;
  if (reason === 'called') return `The GM called the battle in round ${world.round}.`;
  if (reason === 'goal' && goal) return `${FEATS[goal]}, in round ${world.round}.`;
  if (reason === 'stranded')
    return goal === 'rescue'
      ? 'The prisoner was lost.'
      : `${winner === null ? 'No vehicle was' : 'Only they had a vehicle'} left running.`;
  if (reason === 'outlasted') return `They held out for ${counted(world.round, 'round')}.`;
  if (reason === 'ahead') return `${limit} they were ahead.`;
  const stake = world.scenario ? 'the score' : 'the prize ground';
  if (winner === null)
    return reason === 'even'
      ? `${limit}, neither ${stake} nor the losses could part them.`
      : 'Nobody was left to hold the field.';
  const { onPrize, shareLost } = standingOfTeam(world, winner);
  if (reason === 'prize') return `${limit} they had the most on the prize ground: ${counted(onPrize, 'fighter')}.`;
  if (reason === 'losses')
    return `${limit} ${stake} was even, and they had lost the smallest share: ${percent(shareLost)}.`;
  const fates = world.sides.flatMap(({ name, team, wild }, side) => {
    const retreat = events.filter((event) => event.type === 'sideRetreated').find((event) => event.side === side);
    const members = troopsOf(world, side);
    const losses = retreat?.reason === 'bottled' ? `lost ${countLost(world, members)} of ${members.length}, ` : '';
    return team === winner || (wild && !world.scenario)
      ? []
      : [`${name} ${losses}${RETREATS[retreat?.reason ?? 'nobodyStanding']}`];
  });
  return `${fates.join('. ')}. It ended in round ${world.round}.`;
}
