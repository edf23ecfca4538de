import { worldAfter } from '../battle/applyEvent';
import type { Order } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import type { BattleEvent } from '../battle/events';
import { strideOf } from '../battle/queries/fighters';
import { HUMAN, type Setup } from '../battle/setup';
import { createWorld, type FighterId, type Table, type World } from '../battle/world';
import { cellNamed } from '../board/cellNames';
import { readLevel } from '../board/level';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { takenOut } from '../rules/body';
import { RULESET } from '../ruleset/ruleset';
import { SKIRMISH_TERMS, skirmish } from '../ruleset/skirmish';
import { detachment, SPARRING_AI } from '../tutorial/setup';
import { type DrillFile, type DrillStep, drillFileSchema } from './drillFile';

export const [PLAYER, ENEMY] = [0, 1];

/** A drill file that has been checked, with its position set out. */
export interface Drill extends DrillFile {
  setup: Setup;
  /** They stand in for deployment, initiative and the battle so far. */
  opening: BattleEvent[];
  start: Table;
}

export const placingsOf = ({ sides }: DrillFile) => sides.flatMap(({ fighters }) => fighters);

export function fighterNamed(world: World, name: string): FighterId {
  const id = world.fighter.findIndex((fighter) => fighter.name === name);
  if (id < 0) throw new InputError(`there is no fighter called ${name}`);
  return id;
}

export function orderFor(world: World, { why, ...step }: DrillStep): Order {
  const { fighter } = activationOf(world);
  return {
    ...step,
    fighter,
    ...('to' in step && { to: cellNamed(world.terrain, step.to) }),
    ...('at' in step && { at: cellNamed(world.terrain, step.at) }),
    ...('target' in step && { target: fighterNamed(world, step.target) }),
    ...(step.type === 'charge' && { held: world.arms[fighter].held }),
  } as Order;
}

function setupOf({ map, sides }: DrillFile) {
  const deployment = sides.map(({ fighters }) => fighters.map(({ at }) => at));
  const { file } = within('map', () => readLevel({ format: 'hive-ulysses-level', version: 1, ...map, deployment }));
  const seats = sides.map(({ gang, fighters }, team) => ({
    gang: detachment(gang, Object.fromEntries(fighters.map(({ name, weapons }) => [name, weapons]))),
    team,
    controller: team === PLAYER ? HUMAN : SPARRING_AI,
  }));
  return skirmish(file, seats, SKIRMISH_TERMS);
}

function openingOf(file: DrillFile, world: World): BattleEvent[] {
  const events: BattleEvent[] = [];
  const [lost, casualties] = [
    [0, 0],
    [0, 0],
  ];
  for (const { name, at, state, watch } of placingsOf(file)) {
    const fighter = fighterNamed(world, name);
    const [side, body] = [world.side[fighter], world.body[fighter]];
    events.push({ type: 'placed', fighter, cell: cellNamed(world.terrain, at) });
    if (watch) events.push({ type: 'watchSet', fighter, ...watch });
    if (state === 'standing') continue;
    events.push({ type: 'bodyChanged', fighter, body: { ...takenOut(body), state }, casualties: ++casualties[side] });
    if (state === 'down') continue;
    events.push({ type: 'left', fighter, how: state });
    lost[side]++;
  }
  const order = file.order.map((name) => fighterNamed(world, name));
  if (order.length !== world.fighter.length || new Set(order).size < order.length)
    throw new InputError('order: must name each fighter once');
  const fighter = fighterNamed(world, file.first);
  const turn = order.indexOf(fighter);
  return [
    ...events,
    { type: 'orderSet', order },
    { type: 'roundBegan', round: file.round, lost },
    { type: 'activated', fighter, turn },
    { type: 'paced', fighter, stride: strideOf({ world, ruleset: RULESET }, fighter) },
  ];
}

export function readDrill(data: unknown): Drill {
  const file = parse(drillFileSchema, data);
  const setup = setupOf(file);
  const opening = openingOf(file, createWorld(setup));
  const world = worldAfter(setup, opening);
  for (const goal of file.goals) if ('fighter' in goal) within('goals', () => fighterNamed(world, goal.fighter));
  for (const line of ['solution', 'mistake'] as const)
    for (const step of file[line]) within(line, () => orderFor(world, step));
  return { ...file, setup, opening, start: { world, ruleset: RULESET } };
}
