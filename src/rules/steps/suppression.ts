// What coming under fire does to a target who is left standing, even if every shot has missed.
import type { Body } from '../body';

export interface Suppression {
  mark: string;
  /** How narrow a miss must be to count: in pips of the die, or in cells from a template's edge. */
  margin: number;
  /** Marks whose bearer is spared. */
  unless: readonly string[];
}

/** Stays due in an ending whose target has just gained the mark. */
export const SUPPRESSED = 'suppressed';

export const takesHold = ({ mark, unless }: Suppression, { state, marks }: Body) =>
  state === 'standing' && !marks.some((each) => each === mark || unless.includes(each));
