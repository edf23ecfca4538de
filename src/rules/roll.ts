export interface Modifier {
  label: string;
  value: number;
}

export const totalOf = (modifiers: readonly Modifier[]) => modifiers.reduce((total, { value }) => total + value, 0);

/** A number and the named parts that it adds up from. */
export interface Total {
  value: number;
  parts: Modifier[];
}

export const totalFrom = (parts: Modifier[]): Total => ({ value: totalOf(parts), parts });

/** What a roll must show, and why. */
export interface Threshold {
  need: number;
  /** Where the number starts, such as "BS 4" and 3. */
  basis: Modifier;
  /** A positive value helps whoever rolls. */
  modifiers: Modifier[];
  /** The dice must come to `need` or less, rather than `need` or more. */
  under?: true;
  /** The rule that lets a failure be rolled again. */
  reroll?: string;
}

export const plainThreshold = (label: string, need: number): Threshold => ({
  need,
  basis: { label, value: need },
  modifiers: [],
});

/** Passes with no roll. */
export const certain = (label: string) => plainThreshold(label, 1);
export const isCertain = ({ need, under }: Threshold) => !under && need <= 1;

/** What each kind of roll can come to. */
export const VERDICTS = {
  initiative: ['total'],
  tieBreak: ['total'],
  shots: ['total'],
  hits: ['total'],
  scatter: ['total'],
  hit: ['hit', 'miss', 'secondDie', 'reroll'],
  avoid: ['pass', 'fail'],
  woundRolls: ['total'],
  wound: ['pass', 'fail'],
  save: ['pass', 'fail'],
  ward: ['pass', 'fail'],
  damage: ['total'],
  shrug: ['pass', 'fail'],
  injury: ['woundLost', 'fleshWound', 'down', 'out'],
  ammo: ['pass', 'fail'],
  mend: ['pass', 'fail'],
  cookOff: ['pass', 'fail'],
  resist: ['pass', 'fail'],
  gambit: ['pass', 'fail'],
  attackDice: ['total'],
  rerollDice: ['total'],
  parry: ['total'],
  fumble: ['total'],
  score: ['total'],
  clash: ['win', 'tie'],
  finish: ['out'],
  footing: ['pass', 'fail'],
  pit: ['out'],
  recovery: ['fleshWound', 'fled', 'out'],
  disengage: ['pass', 'fail'],
  withdraw: ['pass', 'fail'],
  nerve: ['pass', 'broken', 'fled'],
  bottle: ['pass', 'fail'],
  fear: ['pass', 'fail'],
  smoke: ['pass', 'fail'],
  trial: ['pass', 'fail'],
  table: ['total'],
  treatment: ['fleshWound', 'down', 'out'],
  test: ['pass', 'fail'],
  chart: ['total'],
  deed: ['pass', 'fail'],
  spot: ['pass', 'fail'],
  screen: ['pass', 'fail'],
  wreckage: ['pass', 'fail'],
  hazard: ['pass', 'fail'],
} as const;
export type Purpose = keyof typeof VERDICTS;
export type Verdict = (typeof VERDICTS)[Purpose][number];

/** A roll that is about to be made. With no dice, the step is automatic and still reported. */
export interface Roll {
  purpose: Purpose;
  dice: number;
  sides?: number;
  threshold?: Threshold;
  /** The named parts of a total, where there is no number to beat. */
  parts?: Modifier[];
  /** A roll to wound that nobody makes against the fighter, as for a fall or a burn. */
  suffered?: true;
  /** The weapon or rule behind it. */
  cause?: string;
  /** What follows the roller's name in the log, if not its purpose's usual words. */
  words?: string;
  lingering?: Lingering;
}

export const LINGERINGS = ['fire', 'web', 'drugged', 'smothered'] as const;

/** Harm that a mark goes on doing, which is the work of whoever gave the first of these marks. */
export interface Lingering {
  marks: readonly string[];
  how: (typeof LINGERINGS)[number];
}

/** A result in a word or two, and whether it is good for the fighter whom it concerns. */
export interface Reading {
  text: string;
  tone: (typeof TONES)[number];
}
export const TONES = ['safe', 'harm', 'dull', 'plain'] as const;
