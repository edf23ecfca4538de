// The only code that changes a world. It copies outcomes in, and runs no rule or hook.
import { NOWHERE } from '../board/terrain';
import { type BattleEvent, consult, type EventTable } from './events';
import type { Setup } from './setup';
import { type Activation, createWorld, type FighterId, type World } from './world';

function noteAction(world: World, fighter: FighterId, change: Partial<Activation>) {
  if (world.activation?.fighter === fighter) world.activation = { ...world.activation, ...change };
}

function travel(world: World, fighter: FighterId, cell: number, cost: number) {
  world.position[fighter] = cell;
  world.movedIn[fighter] = world.round;
  noteAction(world, fighter, { spent: (world.activation?.spent ?? 0) + cost });
}

const changesNothing = () => {};

const APPLY: EventTable<World, void> = {
  placed({ fighter, cell }, world) {
    world.position[fighter] = cell;
  },
  deploymentBegan({ side }, world) {
    world.deploying = side;
  },
  orderSet({ order }, world) {
    world.deploying = null;
    world.order = order;
  },
  roundBegan({ round, lost }, world) {
    world.round = round;
    world.turn = -1;
    world.sides = world.sides.map((side, index) => ({ ...side, lostAtRoundStart: lost[index] }));
  },
  activated({ fighter, turn }, world) {
    world.turn = turn;
    world.activation = { fighter, spent: 0, attacked: false, rooted: false, rearmed: false, disengaged: false };
  },
  armed({ fighter, held }, world) {
    world.arms[fighter] = { ...world.arms[fighter], held };
    noteAction(world, fighter, { rearmed: true });
  },
  moved: ({ fighter, path, cost }, world) => travel(world, fighter, path[path.length - 1], cost),
  fell: ({ fighter, landing, cost }, world) => travel(world, fighter, landing, cost),
  shot({ fighter, reaction, rooted }, world) {
    if (reaction === 'charge') world.reactedIn[fighter] = world.round;
    noteAction(world, fighter, { attacked: true, rooted });
  },
  fought: ({ fighter }, world) => noteAction(world, fighter, { attacked: true }),
  finishedOff: ({ fighter }, world) => noteAction(world, fighter, { attacked: true }),
  rolled: changesNothing,
  bodyChanged({ fighter, body, casualties }, world) {
    const side = world.side[fighter];
    world.body[fighter] = body;
    world.sides[side] = { ...world.sides[side], casualties };
  },
  left({ fighter }, world) {
    world.position[fighter] = NOWHERE;
  },
  jammed({ fighter, slot }, world) {
    world.arms[fighter] = { ...world.arms[fighter], jammed: [...world.arms[fighter].jammed, slot] };
  },
  watchSet({ fighter, slot, mode }, world) {
    world.watch[fighter] = { slot, mode };
  },
  watchEnded({ fighter }, world) {
    world.watch[fighter] = null;
  },
  disengaged: ({ fighter }, world) => noteAction(world, fighter, { disengaged: true }),
  nerveChanged({ fighter, broken, casualtiesSeen }, world) {
    world.nerve[fighter] = { broken, casualtiesSeen };
  },
  activationEnded(_, world) {
    world.activation = null;
  },
  roundEnded: changesNothing,
  sideRetreated({ side }, world) {
    world.sides[side] = { ...world.sides[side], retreated: true };
  },
  battleEnded({ winner, reason }, world) {
    world.activation = null;
    world.result = { winner, reason };
  },
};

export const applyEvent = (world: World, event: BattleEvent) => consult(APPLY, event, world);

export function worldAfter(setup: Setup, events: readonly BattleEvent[]): World {
  const world = createWorld(setup);
  for (const event of events) applyEvent(world, event);
  return world;
}
