// Runs a sequence on every throw of the dice. Equal states become one node of a graph with no cycles, and probability
// then flows through it once, so the cost grows with the number of states and not of paths. Each result is remembered
// by its plan's numbers, so an inner sequence that many attacks share is folded only once.
import type { Purpose, Verdict } from '../roll';
import { throwsFor } from '../tests';
import { figuresOf } from './figures';
import { StateMap } from './StateMap';
import { nextMove, type Plan, type Role } from './sequence';

export type Tally = `${Role} ${Purpose} ${Verdict}`;

/** Those whose verdicts the endings do not show. */
const TALLIED: readonly Purpose[] = ['clash', 'cookOff'];

export interface Fold<State> {
  /** Every state that the sequence can end in; the chances sum to 1. */
  endings: readonly { end: State; chance: number }[];
  /** How often each verdict of a tallied roll comes up, on average. */
  tallies: ReadonlyMap<Tally, number>;
}

interface Node<State> {
  state: State;
  chance: number;
  exits: { to: Node<State>; chance: number; tally: Tally | undefined }[];
  innerTallies: Fold<State>['tallies'];
}

type FoldsByStart = StateMap<unknown, Fold<unknown>>;
/** The plans met so far in one call. Each is run from many starts, and need be looked up only once. */
type Met = Map<Plan<unknown>, FoldsByStart>;

const NO_TALLIES: Fold<unknown>['tallies'] = new Map();

function explore<State>(plan: Plan<State>, start: State, met: Met): Node<State>[] {
  const nodes = new StateMap<State, Node<State>>();
  const lastFirst: Node<State>[] = [];
  const visit = (state: State) => nodes.obtain(state, expand);
  const expand = (state: State): Node<State> => {
    const node: Node<State> = { state, chance: 0, exits: [], innerTallies: NO_TALLIES };
    const move = nextMove(plan, state);
    if (move && 'inner' in move) {
      const { endings, tallies } = foldWithin(move.inner, move.start, met);
      node.innerTallies = tallies;
      for (const { end, chance } of endings) node.exits.push({ to: visit(move.resume(end)), chance, tally: undefined });
    } else if (move) {
      const { by, purpose } = move.roll;
      const tallied = TALLIED.includes(purpose);
      for (const { faces, chance } of throwsFor(move.roll)) {
        const { state: next, verdict } = move.resolve(faces);
        const last = node.exits.at(-1);
        // Most faces of a die lead where the one before did.
        if (last?.to.state === next && !tallied) last.chance += chance;
        else node.exits.push({ to: visit(next), chance, tally: tallied ? `${by} ${purpose} ${verdict}` : undefined });
      }
    }
    lastFirst.push(node);
    return node;
  };
  visit(start).chance = 1;
  return lastFirst.reverse();
}

function fold<State>(plan: Plan<State>, start: State, met: Met): Fold<State> {
  const endings: Fold<State>['endings'][number][] = [];
  let tallies: Map<Tally, number> | undefined;
  const count = (tally: Tally, times: number) => {
    tallies ??= new Map();
    tallies.set(tally, (tallies.get(tally) ?? 0) + times);
  };
  for (const { state, chance, exits, innerTallies } of explore(plan, start, met)) {
    if (!exits.length) endings.push({ end: state, chance });
    if (innerTallies !== NO_TALLIES) for (const [tally, times] of innerTallies) count(tally, chance * times);
    for (const exit of exits) {
      exit.to.chance += chance * exit.chance;
      if (exit.tally) count(exit.tally, chance * exit.chance);
    }
  }
  return { endings, tallies: tallies ?? NO_TALLIES };
}

const MAX_REMEMBERED_PLANS = 30_000;
let remembered = new StateMap<unknown[], FoldsByStart>();
const noFolds = (): FoldsByStart => new StateMap();

export function forgetFolds() {
  remembered = new StateMap();
}

function foldsOf(plan: Plan<unknown>): FoldsByStart {
  if (remembered.size >= MAX_REMEMBERED_PLANS) forgetFolds();
  return remembered.obtain(figuresOf(plan), noFolds);
}

function foldWithin(plan: Plan<unknown>, start: unknown, met: Met) {
  let folds = met.get(plan);
  if (!folds) {
    folds = foldsOf(plan);
    met.set(plan, folds);
  }
  return folds.obtain(start, () => fold(plan, start, met));
}

export const foldSequence = <State>(plan: Plan<State>, start: State) =>
  foldsOf(plan).obtain(start, () => fold(plan, start, new Map())) as Fold<State>;
