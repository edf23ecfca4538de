import type { Body } from '../../rules/body';

/** What became of one fighter. Others are named by their places in the report. */
export interface Showing {
  side: number;
  name: string;
  /** It may be one that was lent for a race, which is on no sheet. */
  vehicle?: boolean;
  state: Body['state'];
  /** It went Down or out at some time. */
  felled: boolean;
  by: number | null;
  /** Shocked senseless, or left in a web. */
  subdued: boolean;
  /** The marks that it ended with. */
  marks?: readonly string[];
  /** What it used up, by the keys of `Body.spent`. */
  spent?: readonly string[];
  /** It is dead beyond any roll. The words follow its name. */
  slain?: string;
  /** Nothing is left of its kit. */
  destroyed?: boolean;
  /** It is only senseless, so it takes no injury. */
  unharmed?: boolean;
  plague: 'sick' | 'turned' | null;
  /** Points of damage that it did. */
  wounds: number;
  /** Enemies of WS 4 or more that it beat in single combat. */
  duels: number;
  openedCage: boolean;
  /** The ids of what it threw, fired off or broke. */
  used: string[];
  /** The fittings whose only shot it fired. They are loaded again for nothing, unless a book says otherwise. */
  emptied?: string[];
  /** The rounds that it took from each gun's magazine, where they are counted. */
  fired?: { id: string; rounds: number }[];
  /** The ids of weapons that it dropped, and who disarmed it. */
  dropped: { id: string; to: number }[];
}

/** All that a campaign needs of a battle. */
export interface Report {
  /** A side, or null for a draw. */
  winner: number | null;
  /** The scenario's goal, if one was met. */
  goal?: string;
  /** Why it ended so, in a sentence or two. */
  reason?: string;
  rounds: number;
  fighters: Showing[];
}
