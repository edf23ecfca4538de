import { applyEvent } from '../battle/applyEvent';
import type { BattleEvent } from '../battle/events';
import { fightersWhere, teamOf } from '../battle/queries/fighters';
import { standingOfTeam } from '../battle/queries/standings';
import { HUMAN, type Setup } from '../battle/setup';
import { createWorld, type FighterId, type World } from '../battle/world';
import { counted, listed, percent } from './wording';

type Result = NonNullable<World['result']>;

const teamName = (world: World, team: number) =>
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

export function reasonOf(world: World, { winner, reason }: Result, events: readonly BattleEvent[]) {
  const limit = `After ${counted(world.round, 'round')}`;
  if (winner === null)
    return reason === 'even'
      ? `${limit}, neither the prize ground nor the losses could part them.`
      : 'Nobody was left to hold the field.';
  const { onPrize, shareLost } = standingOfTeam(world, winner);
  if (reason === 'prize') return `${limit} they had the most on the prize ground: ${counted(onPrize, 'fighter')}.`;
  if (reason === 'losses')
    return `${limit} the prize ground was even, and they had lost the smallest share: ${percent(shareLost)}.`;
  const fates = world.sides.flatMap(({ name, team }, side) => {
    const retreat = events.filter((event) => event.type === 'sideRetreated').find((event) => event.side === side);
    return team === winner ? [] : [`${name} ${RETREATS[retreat?.reason ?? 'nobodyStanding']}`];
  });
  return `${listed(fates)}. It ended in round ${world.round}.`;
}

/** How many enemies each fighter took off their feet. */
export function takeDownsIn(setup: Setup, events: readonly BattleEvent[]) {
  const world = createWorld(setup);
  const takeDowns = world.fighter.map(() => 0);
  let involved: FighterId[] = [];
  for (const event of events) {
    if (event.type === 'shot' || event.type === 'fought') involved = [event.fighter, event.target];
    if (event.type === 'activated' || event.type === 'roundEnded' || (event.type === 'fell' && event.cost))
      involved = [];
    if (
      event.type === 'bodyChanged' &&
      world.body[event.fighter].state === 'standing' &&
      event.body.state !== 'standing' &&
      involved.includes(event.fighter)
    ) {
      takeDowns[involved[1 - involved.indexOf(event.fighter)]]++;
    }
    applyEvent(world, event);
  }
  return takeDowns;
}
