import type { Body } from '../../rules/body';

/** A body also changes when it gains a mark or uses something up. One that is Down may be hit and be no worse. */
export function isWound(before: Body, after: Body) {
  if (after.state !== before.state) return after.state !== 'fled';
  if (after.fleshWounds > before.fleshWounds) return true;
  if (after.marks.length !== before.marks.length) return false;
  return after.wounds < before.wounds || (after.state !== 'standing' && after.spent.length === before.spent.length);
}
