// An order that no player could have given is the GM's, so it is written down as a ruling.
import { listed } from '../../content/words';
import { jobText } from '../days/jobs';
import { playersOf } from '../gangs/leadership';
import { tell } from '../journal';
import type { Job } from '../state/member';
import type { Step } from '../step';
import { GM_COMMANDS } from './rulings';

/** The fields by which commands, a book's too, say whom they concern. */
type Order = Partial<
  Record<'gang' | 'member' | 'choice' | 'plan' | 'territory' | 'from' | 'purse' | 'player', string>
> & {
  members?: string[];
  party?: string[];
  days?: number[];
  job?: Job | null;
  scripted?: boolean;
  veto?: boolean;
};

const FOR_CAPTORS = ['demandRansom', 'release', 'enslave', 'execute'];
/** In a gang that the computer leads, these touch only the players' own fighters. */
const FOR_OWN_FIGHTERS = ['sameAsLastWeek', 'suggestJobs'];

/** Where a command's name does not say it. */
const WORDS: Record<string, string> = {
  assign: 'take no job',
  give: 'take kit from the stash',
  take: 'put kit in the stash',
  ready: 'carry another weapon in hand',
  describe: 'change a name, a look or a story',
  plan: 'set out',
  choose: 'make a choice',
  use: 'use something from the stash',
  fix: 'have an item fitted',
  restock: 'change whether to restock',
  transfer: 'pay thrones',
};

export function noteOrder(step: Step, type: string, order: Order) {
  const { mode, gangs, members, choices, plans, territories } = step.campaign;
  const isToldAlready = Object.hasOwn(GM_COMMANDS, type) || type === 'join' || order.scripted || order.veto;
  if (mode !== 'gm' || isToldAlready || order.purse || order.player) return;
  const choice = choices.find(({ id, held }) => id === order.choice && !held);
  const plan = plans.find(({ id }) => id === order.plan);
  const ids = order.members ?? order.party ?? plan?.party ?? [order.member ?? choice?.scope.member];
  const named = members.filter(({ id }) => ids.includes(id));
  const captor = FOR_CAPTORS.includes(type) ? named[0]?.captivity?.by : undefined;
  const holder = territories.find(({ id }) => id === order.territory)?.owner;
  const actor = captor ?? order.gang ?? order.from ?? choice?.scope.gang ?? named[0]?.gang ?? holder;
  const gang = gangs.find(({ id }) => id === actor);
  if (!gang) return;
  const isOwned = !captor && named.length > 0 && named.every(({ owner }) => owner);
  if (playersOf(step, gang.id).length && (!gang.computer || isOwned || FOR_OWN_FIGHTERS.includes(type))) return;
  const who = named.length ? `, concerning ${listed(named.map(({ sheet }) => sheet.name))}` : '';
  const what = order.job
    ? jobText(step, gang.id, order.job)
    : (WORDS[type] ?? type.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  const when = order.days ? `, on day ${listed(order.days.map((day) => String(day + 1)))}` : '';
  tell(step, { gang: gang.id }, `The GM gives the ${gang.name} an order${who}: ${what}${when}.`, { ruling: true });
}
