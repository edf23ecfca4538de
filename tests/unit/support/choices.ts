import { chooseCommand } from '../../../src/ai/opponents';
import { cellName } from '../../../src/board/cellNames';

/** An AI's next command, with its cell and its target by name. */
export function choice(ai, game) {
  const table = game.table();
  const command = chooseCommand(ai, table, game.battle.pending?.question ?? null);
  const { terrain, fighter } = table.world;
  return {
    ...command,
    at: command.to === undefined ? undefined : cellName(terrain, command.to),
    against: fighter[command.target]?.name,
  };
}
