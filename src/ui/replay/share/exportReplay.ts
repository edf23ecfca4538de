import { fileTitleOf } from '../../../present/replay/audiences';
import { replayFile } from '../../../replay/file';
import type { BattleRecord } from '../../../replay/record';
import { downloadJson } from '../../common/download';

export const exportReplay = (record: BattleRecord) => downloadJson(fileTitleOf(record), replayFile(record));
