// What coming under fire does to a target who is left standing, even if every shot has missed.
import { marked } from '../body';
import { happen } from '../sequence/moves';
import { TARGET } from '../sequence/sequence';
import { type Attack, type AttackState, having, withBody } from './attack';

export interface Suppression {
  mark: string;
  /** How narrow a miss must be to count: in pips of the die, or in cells from a template's edge. */
  margin: number;
  /** Marks whose bearer is spared. */
  unless: readonly string[];
}

const SHAKEN = 'shaken';
/** Stays due in an ending whose target has just gained the mark. */
export const SUPPRESSED = 'suppressed';

export const shaken = (state: AttackState) => (state.due.includes(SHAKEN) ? state : having(state, '', SHAKEN));

export const suppressionStep = (of: (attack: Attack) => Suppression | undefined): Attack['steps'][number] => ({
  id: 'suppress',
  move(attack, state) {
    const suppression = of(attack);
    if (!suppression || !state.due.includes(SHAKEN)) return;
    const { mark, unless } = suppression;
    const before = state.bodies[TARGET];
    if (before.state !== 'standing' || before.marks.some((each) => each === mark || unless.includes(each)))
      return happen(having(state, SHAKEN), { on: TARGET });
    const body = marked(before, mark);
    return happen(withBody(having(state, SHAKEN, SUPPRESSED), TARGET, body), { on: TARGET, body });
  },
});
