import type { Refusal } from '../commands/command';
import { isOnBoard, strideOf } from '../queries/fighters';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { Table } from '../world';
import { endBattle, freshDice, handOver, narrate, rewind, rollDice, typeDice } from './chairing';
import { addModifier, clearMark, clearModifiers, setAmmo, setBody, setNerve, setStats } from './condition';
import { setCondition, setTerrain } from './ground';
import { addFighter, moveFighter, removeFighter } from './placing';
import type { Ruler, Ruling } from './ruling';

const RULERS: { [Type in Ruling['type']]: Ruler<Type> } = {
  addFighter,
  removeFighter,
  moveFighter,
  setBody,
  setNerve,
  clearMark,
  setStats,
  setAmmo,
  addModifier,
  clearModifiers,
  setTerrain,
  setCondition,
  handOver,
  typeDice,
  freshDice,
  rollDice,
  narrate,
  rewind,
  endBattle,
};

export const isRuling = (command: { type: string }): command is Ruling => Object.hasOwn(RULERS, command.type);

const rulerOf = ({ type }: Ruling) => RULERS[type] as Ruler<Ruling['type']>;

export function whyNotRule(table: Table, ruling: Ruling): Refusal {
  const { result, fighter } = table.world;
  if (result && ruling.type !== 'narrate' && ruling.type !== 'rollDice')
    return 'The battle is over. Rewind it to change anything.';
  if ('fighter' in ruling && !fighter[ruling.fighter]) return 'There is no such fighter.';
  return rulerOf(ruling).check(table, ruling);
}

/** A ruling that fells, breaks or removes the active fighter ends its activation, and any other may change its stride. */
export function rule(turn: Turn, ruling: Ruling) {
  const { world } = turn;
  const fighter = world.activation?.fighter;
  if (fighter === undefined) return rulerOf(ruling).run(turn, ruling);
  const [body, nerve] = [world.body[fighter], world.nerve[fighter]];
  rulerOf(ruling).run(turn, ruling);
  const felled = body.state === 'standing' && world.body[fighter].state !== 'standing';
  if (felled || !isOnBoard(world, fighter) || (world.nerve[fighter].broken && !nerve.broken)) endActivation(turn);
  else if (ruling.type === 'clearMark' && ruling.fighter === fighter)
    turn.emit({ type: 'paced', fighter, stride: strideOf(turn, fighter) });
}
