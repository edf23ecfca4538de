import type { Body } from '../../rules/body';
import { traitOf } from '../qualities';

/** The mark that a fighter has just gained or shed, if that is worth telling. */
export function markChange(before: Body, after: Body) {
  const gained = after.marks.find((mark) => !before.marks.includes(mark));
  const mark = gained ?? before.marks.find((old) => !after.marks.includes(old));
  // The plague takes no account of whether its victim is already out.
  if (!mark || (after.state === 'out' && !(gained && before.state === 'out'))) return;
  const trait = traitOf(mark);
  const words = gained ? trait.gained : trait.shed;
  return words ? { name: trait.name, gained: Boolean(gained), words } : undefined;
}
