import type { Stats } from '../content/gang';

export const BODY_STATES = ['standing', 'down', 'out', 'fled'] as const;

export interface Body {
  readonly state: (typeof BODY_STATES)[number];
  readonly wounds: number;
  readonly fleshWounds: number;
  /** Traits gained in the battle, such as being on fire. */
  readonly marks: readonly string[];
  /** Traits and spares that have been used up. */
  readonly spent: readonly string[];
}

const NONE: readonly string[] = [];

export const freshBody = ({ w }: Stats): Body => ({
  state: 'standing',
  wounds: w,
  fleshWounds: 0,
  marks: NONE,
  spent: NONE,
});
export const takenOut = (body: Body): Body => ({ ...body, state: 'out', wounds: 0 });
export const marked = (body: Body, mark: string): Body =>
  body.marks.includes(mark) ? body : { ...body, marks: [...body.marks, mark] };
export const unmarked = (body: Body, mark: string): Body => ({
  ...body,
  marks: body.marks.filter((id) => id !== mark),
});
export const withoutMarks = (body: Body, marks: readonly string[]): Body => ({
  ...body,
  marks: body.marks.filter((id) => !marks.includes(id)),
});

export const timesSpent = ({ spent }: Body, key: string) => spent.filter((each) => each === key).length;

export const spending = (body: Body, id: string): Body => ({ ...body, spent: [...body.spent, id] });
export const isLost = ({ state }: Body) => state === 'out' || state === 'fled';

/** The number of flesh wounds that takes a fighter Out of Action. */
export const fleshWoundLimit = ({ ws, bs }: Stats) => Math.max(ws, bs);

export function withFleshWound(body: Body, limit: number): Body {
  const hurt = { ...body, fleshWounds: body.fleshWounds + 1, wounds: body.state === 'standing' ? 1 : 0 };
  return hurt.fleshWounds >= limit ? takenOut(hurt) : hurt;
}

/** Modifiers never take a characteristic below 1, and a printed 0 stays 0. */
export const modified = (value: number, change: number) => (value === 0 ? 0 : Math.max(1, value + change));

export const stoodUp = (body: Body, limit: number) => withFleshWound({ ...body, state: 'standing' }, limit);

export const RECOVERS_ON = 3;

/** A Down fighter's roll at the end of the round. */
export function recover(
  body: Body,
  limit: number,
  face: number,
  reprieve?: string,
): { verdict: 'fleshWound' | 'fled' | 'out'; body: Body } {
  if (face <= RECOVERS_ON) return { verdict: 'fleshWound', body: stoodUp(body, limit) };
  if (face === 6 && reprieve) return { verdict: 'fleshWound', body: stoodUp(spending(body, reprieve), limit) };
  return face <= 5 ? { verdict: 'fled', body: { ...body, state: 'fled' } } : { verdict: 'out', body: takenOut(body) };
}

export const FATES = ['unhurt', 'wounded', 'fleshWound', 'down', 'outOfAction'] as const;
export type Fate = (typeof FATES)[number];

/** The worst thing that happened between two moments. */
export function fateOf(before: Body, after: Body): Fate {
  if (after.state === 'out') return 'outOfAction';
  if (after.state === 'down' && before.state !== 'down') return 'down';
  if (after.fleshWounds > before.fleshWounds) return 'fleshWound';
  return after.wounds < before.wounds ? 'wounded' : 'unhurt';
}
