import { useEffect, useState } from 'preact/hooks';
import { useShowings } from '../gangs/bench/useShowings';
import type { Plan } from './model/plan';

const LULL_MS = 250;

/** A fold cannot be stopped, so changes made during one wait for a lull instead of queueing up behind it. */
export function useOdds(plan: Plan) {
  const [asked, ask] = useState(plan);
  const { rows, busy, fault } = useShowings(asked.trials, asked.target, asked.terms);
  useEffect(() => {
    const timer = setTimeout(() => ask(plan), busy ? LULL_MS : 0);
    return () => clearTimeout(timer);
  }, [plan, busy]);
  return { rows, busy: busy || asked !== plan, fault };
}
