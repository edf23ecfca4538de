// Rulings that put fighters on the board, move them, and take them off.
import { cellName } from '../../board/cellNames';
import type { Cell } from '../../board/terrain';
import { MAX_FIGHTERS } from '../../content/gang';
import { isLost } from '../../rules/body';
import type { Refusal } from '../commands/command';
import { whyNotStand } from '../commands/moving';
import { fightersWhere, isOnBoard, membersOf, nameOf } from '../queries/fighters';
import { unknownTraitIn } from '../queries/unknownTraits';
import { changeBody, endWatch } from '../systems/harm';
import { joinOrder } from '../systems/initiative';
import type { World } from '../world';
import { announce } from './announce';
import type { Ruler } from './ruling';

const whyNotEnter = (world: World, side: number, to: Cell): Refusal =>
  world.sides[side].retreated ? `${world.sides[side].name} have left the battle.` : whyNotStand(world, to);

export const addFighter: Ruler<'addFighter'> = {
  check({ world, ruleset }, { side, recruit, to }) {
    if (!world.sides[side]) return 'There is no such side.';
    if (fightersWhere(world, (id) => world.side[id] === side).length >= MAX_FIGHTERS)
      return `A side has at most ${MAX_FIGHTERS} fighters.`;
    if (world.fighter.some(({ name }) => name === recruit.name))
      return `There is already a fighter called ${recruit.name}.`;
    const unknown = unknownTraitIn(ruleset, [recruit]);
    return unknown ? `These rules have no trait called ${unknown}.` : whyNotEnter(world, side, to);
  },
  run(turn, { side, recruit, to }) {
    const { world, emit } = turn;
    const fighter = world.fighter.length;
    const [friend = world.side.indexOf(side)] = membersOf(world, side);
    emit({ type: 'enlisted', side, recruit, controller: world.controller[friend] });
    emit({ type: 'placed', fighter, cell: to });
    announce(turn, ` joins ${world.sides[side].name} at ${cellName(world.terrain, to)}`, fighter);
    if (world.deploying === null) joinOrder(turn, fighter);
  },
};

export const removeFighter: Ruler<'removeFighter'> = {
  check({ world }, { fighter }) {
    if (!isOnBoard(world, fighter)) return `${nameOf(world, fighter)} is not on the board.`;
    if (world.deploying !== null && membersOf(world, world.side[fighter]).length === 1)
      return 'A side cannot deploy with nobody.';
  },
  run(turn, { fighter }) {
    announce(turn, ' is taken out of the battle, and is no casualty', fighter);
    endWatch(turn, fighter);
    turn.emit({ type: 'left', fighter, how: 'removed' });
  },
};

export const moveFighter: Ruler<'moveFighter'> = {
  check: ({ world }, { fighter, to }) => whyNotEnter(world, world.side[fighter], to),
  run(turn, { fighter, to }) {
    const { world, emit } = turn;
    const [body, returns] = [world.body[fighter], !isOnBoard(world, fighter)];
    endWatch(turn, fighter);
    emit({ type: 'placed', fighter, cell: to });
    announce(turn, ` is ${returns ? 'brought back at' : 'moved to'} ${cellName(world.terrain, to)}`, fighter);
    if (isLost(body)) changeBody(turn, fighter, { ...body, state: 'standing', wounds: Math.max(1, body.wounds) });
  },
};
