// The GM may set any value. The result is checked as a saved file is.

import { InputError } from '../../content/inputError';
import { parse } from '../../content/parse';
import { checkCampaign } from '../checkCampaign';
import { playersOf } from '../gangs/leadership';
import { tell } from '../journal';
import { balanceOf, pay } from '../ledger';
import { territoryName } from '../map/territories';
import { isFighting } from '../members/queries';
import { gangSchema, playerSchema, territorySchema } from '../state/gang';
import { type Member, memberSchema } from '../state/member';
import { gangOf, insist, memberOf, playerOf, refuse, type Step, territoryOf } from '../step';
import { changeText } from './changeText';

const SUBJECTS = {
  member: { find: memberOf, schema: memberSchema },
  gang: { find: gangOf, schema: gangSchema },
  territory: { find: territoryOf, schema: territorySchema },
  player: { find: playerOf, schema: playerSchema },
};

export interface Edit {
  of: keyof typeof SUBJECTS;
  id: string;
  /** Such as `['sheet', 'stats', 'ws']`. */
  path: string[];
  value: unknown;
  /** What the journal calls the value. */
  label?: string;
}

type Fields = Record<string, unknown>;

const withValue = (holder: unknown, [key, ...rest]: string[], value: unknown): unknown =>
  key === undefined
    ? value
    : { ...(holder as Fields), [key]: withValue((holder as Fields | undefined)?.[key], rest, value) };

function insistOnSense(step: Step, member: Member, field: string, value: unknown) {
  // A battle's fighters are matched to members by name.
  insist(field !== 'sheet.name' || !isFighting(step, member), 'A fighter cannot be renamed while a fight waits.');
  const isFellow = playersOf(step, member.gang).some(({ id }) => id === value);
  insist(field !== 'owner' || value === null || isFellow, 'That player is not in the fighter’s gang.');
}

export function edit(step: Step, { of, id, path, value, label = path.at(-1) }: Edit) {
  const { find, schema } = SUBJECTS[of];
  const subject = find(step, id);
  insist(path.length && path[0] !== 'id', 'That cannot be changed.');
  const was = path.reduce<unknown>((holder, key) => (holder as Fields | undefined)?.[key], subject);
  const name =
    'sheet' in subject ? subject.sheet.name : 'name' in subject ? subject.name : territoryName(step, subject);
  if ('sheet' in subject) insistOnSense(step, subject, path.join('.'), value);
  try {
    Object.assign(subject, { [path[0]]: undefined }, parse(schema, withValue(subject, path, value)));
    checkCampaign(step);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(`Cannot change ${label} for ${name}: ${error.message.replace(`${path.join('.')}: `, '')}`);
  }
  for (const each of step.campaign.gangs) if (each.base) each.home = territoryOf(step, each.base).place;
  const gang = 'gang' in subject ? subject.gang : 'owner' in subject ? subject.owner : subject.id;
  tell(step, { gang }, `The GM changes ${label} for ${name}${changeText(step, was, value)}.`, { ruling: true });
}

export function setBalance(step: Step, { account, amount }: { account: string; amount: number }) {
  const holder = [...step.campaign.gangs, ...step.campaign.players].find(({ id }) => id === account);
  insist(holder, 'There is no such bank or purse.');
  insist(Number.isInteger(amount) && Math.abs(amount) <= 1e6, 'A balance is a whole number, of up to a million.');
  const was = balanceOf(step, account);
  pay(step, null, account, amount - was, 'The GM’s ruling');
  const text = `The GM changes the thrones of ${holder.name} from ${was} to ${amount}.`;
  tell(step, { gang: 'gang' in holder ? holder.gang : holder.id }, text, { ruling: true });
}
