import { cellName } from '../../board/cellNames';
import type { Leap } from '../../board/leaps';
import type { Cell } from '../../board/terrain';
import { planFall } from '../../rules/attack/planFall';
import { combatantOf, contextOf, nameOf, occupantOf } from '../queries/fighters';
import { type Jump, jumpsOf, leapTestOf, tumbleOf } from '../queries/jumps';
import { faceSpotting, reveal } from '../stealth/alarm';
import { spottingAt } from '../stealth/spotting';
import { knownTo } from '../stealth/view';
import { fallOver, resolve, suffer } from '../systems/resolve';
import { springWatchesOnLanding } from '../systems/travel';
import { endActivation } from '../systems/turnOrder';
import { passesTest, type Turn } from '../turn';
import type { FighterId, Table } from '../world';
import type { Handler } from './command';
import { activationOf, whyNotMove } from './limits';
import { finishMove, setOut, whyNotStop } from './moving';

const jumpTo = (table: Table, to: Cell) =>
  jumpsOf(knownTo(table, activationOf(table.world).fighter), activationOf(table.world)).find(
    ({ landing }) => landing === to,
  );

function clears(turn: Turn, fighter: FighterId, leap: Leap) {
  if (passesTest(turn, fighter, { purpose: 'trial', cause: 'Leap', dice: 1, threshold: leapTestOf(turn, fighter) }))
    return true;
  const tumble = tumbleOf(turn, fighter, leap);
  if (tumble?.drop) {
    fallOver(turn, fighter, tumble.drop);
    resolve(turn, tumble.attack, [fighter, fighter]);
  } else if (tumble) suffer(turn, tumble.victim, tumble.attack, fighter);
  return false;
}

export const jump: Handler<'jump'> = {
  check(table, { fighter, to }) {
    const { world } = table;
    const refusal = whyNotMove(world, fighter) ?? whyNotStop(world, fighter, to);
    if (refusal || jumpTo(table, to)) return refusal;
    return `${nameOf(world, fighter)} cannot reach an edge above ${cellName(world.terrain, to)}.`;
  },
  run(turn, { fighter, to }) {
    const way = jumpTo(turn, to) as Jump;
    const cost = way.cost - way.runUp.cost;
    // A watcher's shot on the run-up may have knocked somebody into the landing.
    if (!setOut(turn, fighter, way.runUp, way.cost)) return endActivation(turn);
    const occupant = occupantOf(turn.world, to);
    if (occupant !== undefined) {
      reveal(turn, occupant);
      return endActivation(turn);
    }
    if (way.how === 'leap' && !clears(turn, fighter, way.leap)) return endActivation(turn);
    if (way.how === 'drop') {
      fallOver(turn, fighter, way.drop, cost);
      resolve(turn, planFall(contextOf(turn), combatantOf(turn.world, fighter), way.drop.storeys), [fighter, fighter]);
    } else turn.emit({ type: 'sprang', fighter, to, how: way.how, cost });
    if (turn.world.hidden.includes(fighter)) faceSpotting(turn, fighter, spottingAt(turn, fighter, to));
    springWatchesOnLanding(turn, fighter);
    if (way.how === 'grapnel') endActivation(turn);
    else finishMove(turn, fighter);
  },
};
