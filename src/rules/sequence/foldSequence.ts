// Runs a sequence on every throw of the dice. Equal states become one node of a graph with no cycles, and probability
// then flows through it once, so the cost grows with the number of states and not of paths. Each result is remembered
// by its plan's numbers, so an inner sequence that many attacks share is folded only once.
import type { Purpose, Verdict } from '../roll';
import { throwsFor } from '../tests';
import { StateMap } from './StateMap';
import { nextMove, type Plan, type Role, WORDING } from './sequence';

export type Tally = `${Role} ${Purpose} ${Verdict}`;

/** Those whose verdicts the endings do not show. */
const TALLIED: readonly Purpose[] = ['clash', 'cookOff'];

export interface Fold<State> {
  /** Every state that the sequence can end in; the chances sum to 1. */
  endings: readonly { end: State; chance: number }[];
  /** How often each verdict of a tallied roll comes up, on average. */
  tallies: ReadonlyMap<Tally, number>;
}

/** Equal for equal plans, whatever its wording. */
function keyOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? '' : `${value},`;
  let key = '(';
  if (Array.isArray(value)) for (const item of value) key += keyOf(item);
  else for (const field in value) if (!WORDING.has(field)) key += keyOf(value[field as keyof typeof value]);
  return `${key})`;
}

interface Node<State> {
  state: State;
  chance: number;
  exits: { to: Node<State>; chance: number; tally?: Tally }[];
  innerTallies?: ReadonlyMap<Tally, number>;
}

function explore<State>(plan: Plan<State>, start: State): Node<State>[] {
  const nodes = new StateMap<State, Node<State>>();
  const lastFirst: Node<State>[] = [];
  const visit = (state: State) => nodes.obtain(state, expand);
  const expand = (state: State): Node<State> => {
    const node: Node<State> = { state, chance: 0, exits: [] };
    const move = nextMove(plan, state);
    if (move && 'inner' in move) {
      const { endings, tallies } = foldSequence(move.inner, move.start);
      node.innerTallies = tallies;
      for (const { end, chance } of endings) node.exits.push({ to: visit(move.resume(end)), chance });
    } else if (move) {
      const { by, purpose } = move.roll;
      for (const { faces, chance } of throwsFor(move.roll)) {
        const result = move.resolve(faces);
        node.exits.push({
          to: visit(result.state),
          chance,
          tally: !TALLIED.includes(purpose) ? undefined : `${by} ${purpose} ${result.verdict}`,
        });
      }
    }
    lastFirst.push(node);
    return node;
  };
  visit(start).chance = 1;
  return lastFirst.reverse();
}

function fold<State>(plan: Plan<State>, start: State): Fold<State> {
  const endings: Fold<State>['endings'][number][] = [];
  const tallies = new Map<Tally, number>();
  const count = (tally: Tally, times: number) => tallies.set(tally, (tallies.get(tally) ?? 0) + times);
  for (const { state, chance, exits, innerTallies = [] } of explore(plan, start)) {
    if (!exits.length) endings.push({ end: state, chance });
    for (const [tally, times] of innerTallies) count(tally, chance * times);
    for (const exit of exits) {
      exit.to.chance += chance * exit.chance;
      if (exit.tally) count(exit.tally, chance * exit.chance);
    }
  }
  return { endings, tallies };
}

type FoldsByStart = StateMap<unknown, Fold<unknown>>;
const MAX_REMEMBERED_PLANS = 10_000;
const byNumbers = new Map<string, FoldsByStart>();
const byIdentity = new WeakMap<Plan<unknown>, FoldsByStart>();

function foldsOf(plan: Plan<unknown>): FoldsByStart {
  let folds = byIdentity.get(plan);
  if (!folds) {
    const key = keyOf(plan);
    folds = byNumbers.get(key) ?? new StateMap();
    if (byNumbers.size === MAX_REMEMBERED_PLANS) byNumbers.clear();
    byNumbers.set(key, folds);
    byIdentity.set(plan, folds);
  }
  return folds;
}

export function foldSequence<State>(plan: Plan<State>, start: State): Fold<State> {
  return foldsOf(plan).obtain(start, () => fold(plan, start)) as Fold<State>;
}
