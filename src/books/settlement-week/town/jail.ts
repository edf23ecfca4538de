import { takeTest } from '../../../campaign/effects/flow';
import { toMember } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import type { Scope } from '../../../campaign/state/effect';
import { type Member, WEEK } from '../../../campaign/state/member';
import { rollFor, type Step, setTally } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { counted } from '../../../content/words';
import { z } from '../../../content/zod';
import { leaveTown } from './outings';

const IN_JAIL = 'in jail';
const EARLY_RELEASE = 2;
/** A defence that fails by this much is taken for perjury. */
const PERJURY = 4;

const isJailed = ({ absence }: Member) => absence?.why === IN_JAIL;
const daysLeft = ({ campaign }: Step, { absence }: Member) => (absence?.until ?? 0) - campaign.day - 1;

function sentence(step: Step, scope: Scope, member: Member, days: number) {
  member.absence = { why: IN_JAIL, until: step.campaign.day + 1 + days };
  const term = days % WEEK ? counted(days, 'day') : counted(days / WEEK, 'week');
  tell(step, scope, `${member.sheet.name} has ${term} to serve.`, { notable: true });
}

function doTime(step: Step, scope: Scope, member: Member, times: number, modifier = 0) {
  for (let left = times; left > 0 && isJailed(member) && daysLeft(step, member) > 0; left--)
    rollOn(step, scope, 'town-jail', {
      modifier: member.tallies.tried ? 0 : modifier,
      without: member.tallies.tried ? ['court'] : [],
    });
}

/** Each further whole week inside has its own rolls. */
export function serveTime(step: Step) {
  for (const member of step.campaign.members) {
    const served = step.campaign.day - (member.tallies.jailed ?? 0);
    if (isJailed(member) && served && served % WEEK === 0 && daysLeft(step, member) > 0)
      doTime(step, { gang: member.gang, member: member.id }, member, rollFor(step, 'D3'));
  }
}

export const JAIL_EFFECTS = {
  jail: toMember(
    { days: z.int().default(WEEK), modifier: z.int().default(0) },
    (step, scope, member, { days, modifier }) => {
      setTally(member, 'jailed', step.campaign.day);
      setTally(member, 'tried', 0);
      leaveTown(step, scope, member);
      sentence(step, scope, member, days);
      doTime(step, scope, member, days < WEEK ? 1 : rollFor(step, 'D3'), modifier);
    },
  ),

  trial: toMember({}, (step, scope, member) => {
    if (!isJailed(member)) return;
    const { name } = member.sheet;
    setTally(member, 'tried', 1);
    const pips = takeTest(step, scope, member, 'ld');
    if (!pips) {
      member.absence = undefined;
      return tell(step, scope, `The judge is close to tears. ${name} walks free.`, { tone: 'good', notable: true });
    }
    const lied = pips >= PERJURY;
    tell(step, scope, lied ? `${name} gives three alibis, in three towns.` : 'Guilty. Next!', { tone: 'bad' });
    sentence(step, scope, member, WEEK * rollFor(step, lied ? '2D3' : 'D3+1'));
  }),

  parole: toMember({}, (step, scope, member) => {
    if (!isJailed(member)) return;
    const days = daysLeft(step, member);
    sentence(step, scope, member, days > WEEK ? WEEK * Math.round(days / WEEK / 2) : Math.min(days, EARLY_RELEASE));
  }),
};
