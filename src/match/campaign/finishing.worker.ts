import { expose } from 'comlink';
import { finished } from './finishing';

const referee = { finished };
export type Referee = typeof referee;

expose(referee);
