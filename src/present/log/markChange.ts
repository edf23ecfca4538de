import type { Body } from '../../rules/body';
import { RULESET } from '../../ruleset/ruleset';

/** The mark that a fighter has just gained or shed, if that is worth telling. */
export function markChange(before: Body, after: Body) {
  const gained = after.marks.find((mark) => !before.marks.includes(mark));
  const mark = gained ?? before.marks.find((old) => !after.marks.includes(old));
  if (!mark || after.state === 'out') return;
  const trait = RULESET.traits[mark];
  const words = gained ? trait.gained : trait.shed;
  return words ? { name: trait.name, gained: Boolean(gained), words } : undefined;
}
