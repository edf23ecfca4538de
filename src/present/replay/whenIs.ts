import { spokenLine } from '../spoken';
import { type Reel, reached } from './reel';

/** A moment in words: its round, and the last thing that happened. */
export function whenIs({ rounds, lines, last }: Reel, moment: number) {
  const round = reached(rounds, moment, Number);
  const line = lines.findLast(({ event, note }) => event < moment && !note);
  return {
    round: round ? `Round ${round}` : 'Deployment',
    line: line && line.kind !== 'heading' ? spokenLine(last, line) : '',
  };
}
