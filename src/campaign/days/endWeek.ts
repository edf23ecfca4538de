import { counted } from '../../content/words';
import { equip } from '../../gang/equip';
import { medicToken } from '../fights/casualties';
import { HOMELESS_WEEKS } from '../gangs/ending';
import { WAGE } from '../gangs/joining';
import { rollForNotice } from '../gangs/standing';
import { tell, thrones } from '../journal';
import { canPay, pay, takeUpTo } from '../ledger';
import { leave } from '../members/harm';
import { hasHands, hasTrait, isAlive, rosterOf } from '../members/queries';
import type { Gang } from '../state/gang';
import { blankRota, type Member } from '../state/member';
import { type Game, type Step, setTally } from '../step';
import { rollOn } from '../tables/rolling';

/** By profile, or by the trait that gives a beast its size. */
const UPKEEP: Record<string, number> = {
  'cyber-mastiff': 20,
  servitor: 10,
  'ratskin-scout': 10,
  'tiny-beast': 3,
  'small-beast': 6,
  'medium-beast': 9,
  'large-beast': 12,
  'gigantic-beast': 15,
};

export const upkeepOf = ({ rules }: Pick<Game, 'rules'>, { sheet }: Pick<Member, 'sheet'>) =>
  UPKEEP[[sheet.profile ?? '', ...equip(rules.market, sheet).traits].find((id) => Object.hasOwn(UPKEEP, id)) ?? ''] ??
  0;

function keep(step: Step, gang: Gang, member: Member) {
  const [upkeep, { name }] = [upkeepOf(step, member), member.sheet];
  const scope = { gang: gang.id, member: member.id };
  if (!upkeep) return;
  if (canPay(step, gang.id, upkeep)) {
    pay(step, gang.id, null, upkeep, `Upkeep of ${name}`);
    return tell(step, scope, `Upkeep of ${name}: ${thrones(upkeep)}.`);
  }
  const fate = hasHands(step, member) ? 'walks off into the dark' : 'is left to fend for itself';
  tell(step, scope, `The bank cannot find ${thrones(upkeep)}, so ${name} ${fate}.`, { tone: 'bad', notable: true });
  if (hasHands(step, member)) leave(member, 'gone');
  else rollOn(step, scope, 'beast-injury', { without: ['recovers'] });
}

function closeBooks(step: Step, gang: Gang) {
  const scope = { gang: gang.id };
  for (const member of rosterOf(step, gang.id)) {
    keep(step, gang, member);
    if (hasTrait(step, member, 'inventor')) rollOn(step, { ...scope, member: member.id }, 'inventor');
    if (gang.computer && member.owner) takeUpTo(step, gang.id, member.owner, WAGE, `${member.sheet.name}’s wage`);
  }
  // One that opened today would otherwise close before anything could be bought.
  if (!gang.tallies.tradedLate) gang.market = null;
  setTally(gang, 'tradedLate', 0);
  const homeless = gang.base ? 0 : (gang.tallies.homeless ?? 0) + 1;
  setTally(gang, 'homeless', homeless);
  if (homeless && homeless < HOMELESS_WEEKS) {
    const text = `The gang will break up unless it has a territory within ${counted(HOMELESS_WEEKS - homeless, 'week')}.`;
    tell(step, scope, text, { tone: 'dire', notable: true });
  }
  rollForNotice(step, gang);
}

/** Lets go of what nothing can ask about again, so that a long campaign stays small. */
function forget({ campaign }: Step) {
  const fought = new Set(campaign.aftermaths.flatMap(({ veterans }) => veterans.map(({ member }) => member)));
  const extras = (member: Member) => !isAlive(member) && !member.owner && !member.sheet.named && !fought.has(member.id);
  campaign.members = campaign.members.filter((member) => !extras(member));
  const known = new Set([...campaign.territories, ...campaign.plans].map(({ id }) => id));
  const tokens = new Set(campaign.choices.map(({ scope }) => medicToken(scope.fight ?? '')));
  for (const gang of campaign.gangs) {
    gang.knows = gang.knows.filter((id) => known.has(id));
    for (const key of Object.keys(gang.tallies))
      if (key.startsWith(medicToken('')) && !tokens.has(key)) setTally(gang, key, 0);
  }
}

export function endWeek(step: Step) {
  const { campaign, rules } = step;
  for (const hooks of rules.hooks) hooks.weekEnded?.(step);
  for (const gang of campaign.gangs) if (!gang.fallen) closeBooks(step, gang);
  for (const member of campaign.members) {
    if (member.rota.some(Boolean)) member.lastRota = member.rota;
    member.rota = blankRota();
  }
  forget(step);
}
