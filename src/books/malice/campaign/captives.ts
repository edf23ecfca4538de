// Softening a captive up before it is questioned.
import { bestOf, checkFor, rollCheck } from '../../../campaign/checks';
import { interrogationOf, jailersOf, whyNotQuestion } from '../../../campaign/gangs/interrogation';
import { statOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { type Game, insist, memberOf, refuseFor, type Step, setTally } from '../../../campaign/step';

/** Pips to spare that double the help. */
export const CLEAR_PASS = 3;

/** The best of those who are not asking the questions. */
export function aidFor(game: Game, captive: Member) {
  const asker = interrogationOf(game, captive)?.member;
  const others = jailersOf(game, captive).filter((member) => member !== asker);
  return bestOf(others.map((member) => checkFor(member, 'Leadership', statOf(game, member, 'ld'))));
}

/** The tally is one more than the bonus, so that a failure is remembered too. */
export const softeningOf = ({ tallies }: Member) => (tallies.softened ?? 1) - 1;

const bonusFor = (spare: number) => Number(spare >= 0) + Number(spare >= CLEAR_PASS);

export function soften(step: Step, command: { member: string }) {
  const captive = memberOf(step, command.member);
  const { name } = captive.sheet;
  refuseFor(whyNotQuestion(step, captive));
  insist(!captive.tallies.softened, `${name} has been worked on this week.`);
  const check = aidFor(step, captive);
  insist(check, 'That takes a second fighter.');
  const spare = rollCheck(step, { gang: check.member.gang }, check, (pips) =>
    pips < 0 ? `does not frighten ${name}.` : `frightens ${name}: +${bonusFor(pips)} to this week’s questioning.`,
  );
  setTally(captive, 'softened', 1 + bonusFor(spare));
}
