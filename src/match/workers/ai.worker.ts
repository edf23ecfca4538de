import { expose } from 'comlink';
import { chooseCommand } from '../../ai/opponents';
import type { Question } from '../../battle/questions';
import { laidTable, tableKeeper } from './tableKeeper';

const thinker = {
  ...tableKeeper,
  choose: async (ai: string, question: Question | null) => chooseCommand(ai, await laidTable(), question),
};
export type Thinker = typeof thinker;

expose(thinker);
