// The only code that changes a world. It copies outcomes in, and runs no rule or hook.

import { NOWHERE, retiled } from '../board/terrain';
import type { Fighter } from '../content/gang';
import { type BattleEvent, consult, type EventTable } from './events';
import { isSameTrap } from './queries/traps';
import type { Setup } from './setup';
import {
  type Activation,
  type Arms,
  createWorld,
  enlist,
  type FighterId,
  type Prop,
  USUAL_STRIDE,
  WALK,
  type World,
} from './world';

function noteAction(world: World, fighter: FighterId, change: Partial<Activation>) {
  if (world.activation?.fighter === fighter) world.activation = { ...world.activation, ...change };
}

const without = (ids: readonly number[], id: number) => (ids.includes(id) ? ids.filter((each) => each !== id) : ids);

function place(world: World, fighter: FighterId, cell: number) {
  world.position[fighter] = cell;
  world.lastCell[fighter] = cell;
  if (world.carrier.includes(fighter))
    for (const [load, carrier] of world.carrier.entries()) if (carrier === fighter) place(world, load, cell);
}

function setCarrier(world: World, fighter: FighterId, carrier: FighterId | null) {
  if (world.carrier[fighter] !== carrier) world.carrier = world.carrier.with(fighter, carrier);
}

function changeProp(world: World, prop: number, change: Partial<Prop>) {
  world.props = world.props.with(prop, { ...world.props[prop], ...change });
}

function travel(world: World, fighter: FighterId, cell: number, cost: number) {
  setCarrier(world, fighter, null);
  place(world, fighter, cell);
  world.movedIn[fighter] = world.round;
  noteAction(world, fighter, { spent: (world.activation?.spent ?? 0) + cost });
}

function changeArms(world: World, fighter: FighterId, change: (arms: Arms) => Partial<Arms>) {
  world.arms[fighter] = { ...world.arms[fighter], ...change(world.arms[fighter]) };
}

function changeKit(world: World, fighter: FighterId, change: Partial<Fighter>) {
  world.fighter = world.fighter.with(fighter, { ...world.fighter[fighter], ...change });
}

const takesAttack = ({ fighter }: { fighter: FighterId }, world: World) =>
  noteAction(world, fighter, { attacked: true });

const changesNothing = () => {};

const APPLY: EventTable<World, void> = {
  placed({ fighter, cell }, world) {
    setCarrier(world, fighter, null);
    world.escaped = without(world.escaped, fighter);
    if (world.caged === fighter) world.caged = null;
    place(world, fighter, cell);
    world.removed = without(world.removed, fighter);
  },
  deploymentBegan({ side }, world) {
    world.deploying = side;
  },
  orderSet({ order, later }, world) {
    world.laterOrder = later ?? null;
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
    world.activation = {
      fighter,
      spent: 0,
      attacked: false,
      rooted: false,
      rearmed: false,
      disengaged: false,
      stride: USUAL_STRIDE,
    };
  },
  paced: ({ fighter, stride }, world) => noteAction(world, fighter, { stride }),
  armed({ fighter, held }, world) {
    changeArms(world, fighter, () => ({ held }));
    noteAction(world, fighter, { rearmed: true });
  },
  moved: ({ fighter, path, cost }, world) => travel(world, fighter, path[path.length - 1], cost),
  fell: ({ fighter, landing, cost }, world) => travel(world, fighter, landing, cost),
  sprang: ({ fighter, to, cost }, world) => travel(world, fighter, to, cost),
  shot({ fighter, reaction, rooted }, world) {
    if (reaction === 'charge') world.reactedIn[fighter] = world.round;
    noteAction(world, fighter, { attacked: true, rooted });
  },
  shotAt: ({ fighter, rooted }, world) => noteAction(world, fighter, { attacked: true, rooted }),
  burst: changesNothing,
  caught: changesNothing,
  chargePlaced({ type, ...charge }, world) {
    world.charges = [...world.charges, charge];
    noteAction(world, charge.fighter, { attacked: true });
  },
  chargeSpent({ charge }, world) {
    world.charges = world.charges.toSpliced(charge, 1);
  },
  trapSet({ type, ...trap }, world) {
    world.traps = [...world.traps.filter((other) => !isSameTrap(other, trap)), trap];
  },
  trapGone(gone, world) {
    world.traps = world.traps.filter((trap) => !isSameTrap(trap, gone));
  },
  smokeRose({ type, ...cloud }, world) {
    world.clouds = [...world.clouds, cloud];
  },
  smokeCleared({ cloud }, world) {
    world.clouds = world.clouds.toSpliced(cloud, 1);
  },
  abilityUsed({ fighter, takes }, world) {
    if (takes === 'move') noteAction(world, fighter, { spent: world.activation?.stride.keeps || WALK, rooted: true });
    else if (takes !== 'nothing') noteAction(world, fighter, { attacked: true });
  },
  befell: changesNothing,
  treated: takesAttack,
  fought: takesAttack,
  finishedOff: takesAttack,
  rolled({ fighter, purpose, total = 0, verdict, cause }, world) {
    if (verdict === 'fail' && (purpose === 'trial' || purpose === 'fear'))
      noteAction(world, fighter, { failed: cause });
    if (purpose === 'initiative') world.initiative = world.initiative.with(fighter, total);
  },
  bodyChanged({ fighter, body, casualties }, world) {
    const side = world.side[fighter];
    world.body[fighter] = body;
    world.sides[side] = { ...world.sides[side], casualties };
  },
  afflicted({ fighter, mark, by, slot }, world) {
    world.afflictions[fighter] = { ...world.afflictions[fighter], [mark]: { by, slot } };
  },
  left({ fighter, how }, world) {
    world.position[fighter] = NOWHERE;
    world.unseen = without(world.unseen, fighter);
    world.hidden = without(world.hidden, fighter);
    setCarrier(world, fighter, null);
    if (how === 'escaped') world.escaped = [...world.escaped, fighter];
    if (how === 'removed') world.removed = [...world.removed, fighter];
  },
  jammed: ({ fighter, slot, stall, times = 1 }, world) =>
    changeArms(world, fighter, ({ jammed, stalls = [] }) => ({
      jammed: [...jammed, ...Array(times).fill(slot)],
      ...(stall && { stalls: [...stalls, ...Array(times).fill({ slot, stall })] }),
    })),
  expended: ({ fighter, slot, left, rounds = 1 }, world) =>
    changeArms(world, fighter, ({ used, jammed }) => ({
      used: [...used, ...Array(rounds).fill(slot)],
      jammed: left ? jammed : [...jammed, slot],
    })),
  weaponLost: ({ type, fighter, ...loss }, world) =>
    changeArms(world, fighter, ({ held, jammed, lost }) => ({
      held: held.filter((slot) => slot !== loss.slot),
      jammed: [...jammed, ...loss.supplies],
      lost: [...lost, loss],
    })),
  weaponRecovered: ({ fighter, slot }, world) =>
    changeArms(world, fighter, ({ jammed, lost }) => ({
      jammed: jammed.filter((supply) => !lost.some((loss) => loss.slot === slot && loss.supplies.includes(supply))),
      lost: lost.filter((loss) => loss.slot !== slot),
    })),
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
  battleEnded({ type, ...result }, world) {
    world.activation = null;
    world.result = result;
  },
  deedBegan: takesAttack,
  groundMarked({ type, ...ground }, world) {
    world.grounds = [...world.grounds, ground];
  },
  propPlaced({ kind, cell, fighter }, world) {
    world.props = [...world.props, { kind, cell, carrier: null, doneBy: null }];
    world.caged = fighter ?? world.caged;
  },
  propMoved: ({ prop, fighter, how, cell }, world) =>
    changeProp(world, prop, {
      cell,
      carrier: how === 'taken' ? fighter : null,
      doneBy: how === 'banked' ? fighter : null,
    }),
  propDone({ prop, fighter }, world) {
    changeProp(world, prop, { doneBy: fighter });
    if (world.props[prop].kind === 'cage') world.caged = null;
  },
  checkpointPassed({ fighter }, world) {
    world.passes = [...world.passes, fighter];
  },
  baseHeld({ rounds }, world) {
    world.held = rounds;
  },
  breached(_, world) {
    world.breached = true;
  },
  drew(_, world) {
    world.standOff = false;
  },
  carried({ fighter, carrier }, world) {
    setCarrier(world, fighter, carrier);
    place(world, fighter, world.position[carrier]);
  },
  alighted({ fighter, cell }, world) {
    setCarrier(world, fighter, null);
    place(world, fighter, cell);
  },
  stealthBegan({ fighters }, world) {
    world.hidden = fighters;
    world.alarm = false;
  },
  spotted({ fighter }, world) {
    world.hidden = without(world.hidden, fighter);
  },
  alarmRaised(_, world) {
    world.alarm = true;
  },
  ruled: changesNothing,
  narrated: changesNothing,
  diceThrown({ audience }, world) {
    world.freeRolls = { ...world.freeRolls, [audience]: (world.freeRolls[audience] ?? 0) + 1 };
  },
  enlisted: ({ side, recruit, controller }, world) => enlist(world, side, recruit, controller),
  queued({ fighter, place, later }, world) {
    const shifted = (turn: number) => (place <= turn ? turn + 1 : turn);
    world.order = world.order.toSpliced(place, 0, fighter);
    world.laterOrder = world.laterOrder?.toSpliced(later ?? place, 0, fighter) ?? null;
    world.turn = shifted(world.turn);
    world.charges = world.charges.map((charge) => ({ ...charge, turn: shifted(charge.turn) }));
  },
  statsSet: ({ fighter, stats }, world) => changeKit(world, fighter, { stats }),
  modifiersSet: ({ fighter, modifiers }, world) =>
    changeKit(world, fighter, { modifiers: modifiers.length ? modifiers : undefined }),
  reloaded: ({ fighter, slot, stall }, world) =>
    changeArms(world, fighter, ({ jammed, used, stalls }) =>
      stall
        ? {
            jammed: jammed.toSpliced(jammed.indexOf(slot), 1),
            stalls: stalls?.toSpliced(
              stalls.findIndex((each) => each.slot === slot && each.stall === stall),
              1,
            ),
          }
        : {
            jammed: without(jammed, slot),
            used: without(used, slot),
            ...(stalls && { stalls: stalls.filter((each) => each.slot !== slot) }),
          },
    ),
  terrainSet(change, world) {
    world.terrain = retiled(world.terrain, change);
  },
  conditionsSet({ conditions }, world) {
    world.terms = { ...world.terms, conditions };
  },
  handedOver({ fighters, controller }, world) {
    world.controller = world.controller.map((old, id) => (fighters.includes(id) ? controller : old));
  },
  typingSet({ on }, world) {
    world.typing = on;
  },
  sighted({ fighter, cell, body, stats, nerve, arms, watch, carrier = null, movedIn }, world) {
    world.movedIn[fighter] = movedIn ?? world.movedIn[fighter];
    setCarrier(world, fighter, carrier);
    place(world, fighter, cell);
    world.unseen = without(world.unseen, fighter);
    world.removed = without(world.removed, fighter);
    world.body[fighter] = body;
    world.nerve[fighter] = nerve;
    world.arms[fighter] = arms;
    world.watch[fighter] = watch;
    if (stats !== world.fighter[fighter].stats) changeKit(world, fighter, { stats });
  },
  lostSight({ fighter }, world) {
    setCarrier(world, fighter, null);
    place(world, fighter, NOWHERE);
    world.watch[fighter] = null;
    world.unseen = [...world.unseen, fighter];
    world.removed = without(world.removed, fighter);
  },
};

export const applyEvent = (world: World, event: BattleEvent) => consult(APPLY, event, world);

export function worldAfter(setup: Setup, events: readonly BattleEvent[]): World {
  const world = createWorld(setup);
  for (const event of events) applyEvent(world, event);
  return world;
}
