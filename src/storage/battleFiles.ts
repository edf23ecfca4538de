import { copyFor } from '../replay/copyFor';
import { replayFile } from '../replay/file';
import { type BattleRecord, isOver } from '../replay/record';
import { viewerOf } from '../replay/seats';
import type { WorkFiles } from './Holding';

export const battleNameOf = ({ name, setup }: BattleRecord) => name || setup.sides.map((side) => side.name).join(' v ');

/** Until a battle is over its seed tells the dice to come, so only a GM is given the whole without being asked. */
export function battleFiles(record: BattleRecord): WorkFiles {
  const title = battleNameOf(record);
  const whole = { title, data: replayFile(record) };
  if (record.postbag || record.seed === null || (isOver(record) && !record.sharesSeed)) return { whole };
  const viewer = viewerOf(record);
  const { record: copy } = copyFor(record, viewer === 'gm' ? 'all' : viewer, false);
  return { whole, forPlayers: { title: `${title} for the players`, data: replayFile(copy) } };
}
