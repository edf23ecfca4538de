// A test on 2D6 whose odds are shown before it is rolled.
import { tell } from './journal';
import type { Scope } from './state/effect';
import type { Member } from './state/member';
import { rollFor, type Step } from './step';

export interface Check {
  member: Member;
  /** What is tested, such as "Leadership". */
  name: string;
  /** It is passed on this or less. */
  need: number;
}

/** A 2 always passes, and a 12 always fails. */
export const checkFor = (member: Member, name: string, need: number): Check => ({
  member,
  name,
  need: Math.max(2, Math.min(11, need)),
});

export const bestOf = (checks: readonly Check[]) => checks.toSorted((a, b) => b.need - a.need).at(0);

const FACES = [1, 2, 3, 4, 5, 6];
export const chanceToPass = ({ need }: Pick<Check, 'need'>) =>
  FACES.flatMap((first) => FACES.filter((second) => first + second <= need)).length / FACES.length ** 2;

export const checkText = (check: Check) =>
  `${check.member.sheet.name} tests ${check.name}, ${check.need} or less on 2D6: ${Math.round(100 * chanceToPass(check))}%.`;

/** Gives the pips to spare, which are negative for a failure. `upshot` follows the fighter's name. */
export function rollCheck(step: Step, scope: Scope, { member, name, need }: Check, upshot: (spare: number) => string) {
  const total = rollFor(step, '2D6');
  tell(step, { ...scope, member: member.id }, `${member.sheet.name} ${upshot(need - total)}`, {
    roll: { label: `${name}: ${need} or less`, die: '2D6', total },
    tone: total <= need ? 'good' : 'plain',
  });
  return need - total;
}
