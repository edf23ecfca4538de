import type { Fighter, Stats } from '../../content/gang';
import { nameKey } from '../../content/names';
import { STAT_KEYS } from '../../gang/advances';
import { carrying } from '../../gang/carrying';
import { bodyPrice, fighterCost } from '../../gang/cost';
import { profileOf } from '../../gang/profiles';
import { fighterFrom } from '../../gang/readGang';
import { remembered } from '../../gang/remembered';
import { modified } from '../../rules/body';
import { sum } from '../../rules/dice';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import type { Choice } from '../state/waiting';
import type { Game } from '../step';

type Rules = Pick<Game, 'rules'>;
type Books = Pick<Game, 'campaign'>;

const unhurt = remembered(fighterFrom);

/** As it would take the field today, with its scars and ailments. */
export function fighterOf({ rules: { market } }: Rules, member: Pick<Member, 'sheet' | 'scars' | 'ailments'>): Fighter {
  const { sheet, scars, ailments } = member;
  if (!scars.length && !ailments.length) return unhurt(market, sheet);
  const fighter = carrying(market, unhurt(market, sheet), [...scars, ...ailments.flatMap(({ traits }) => traits)]);
  for (const { name, changes, traits } of ailments) {
    for (const key of STAT_KEYS) fighter.stats[key] = modified(fighter.stats[key], changes[key] ?? 0);
    if (!traits.length) fighter.notes = [...fighter.notes, name];
  }
  return fighter;
}

export const statOf = (game: Rules, member: Member, stat: keyof Stats) => fighterOf(game, member).stats[stat];
export const hasTrait = ({ rules }: Rules, { sheet }: Member, id: string) =>
  unhurt(rules.market, sheet).traits.includes(id);

/** A ganger, and not a beast or a vehicle. */
export const hasHands = ({ rules }: Rules, { sheet }: Member) => !unhurt(rules.market, sheet).nature?.handless;
export const seatsOf = ({ rules }: Rules, { sheet }: Member) => unhurt(rules.market, sheet).nature?.seats ?? 0;
export const isVehicle = ({ rules }: Rules, { sheet }: Member) =>
  unhurt(rules.market, sheet).nature?.moves === 'drives';

export const isAlive = ({ fate }: Member) => fate === 'free' || fate === 'captive';

/** Those at liberty or in jail. */
export const rosterOf = ({ campaign }: Books, gang: string) =>
  campaign.members.filter((member) => member.gang === gang && member.fate === 'free');
export const gangersOf = (game: Game, gang: string) => rosterOf(game, gang).filter((member) => hasHands(game, member));
export const leaderOf = ({ campaign }: Books, gang: string) =>
  campaign.members.find((member) => member.gang === gang && member.sheet.leader && isAlive(member));
export const captivesOf = ({ campaign }: Books, gang: string) =>
  campaign.members.filter(({ fate, captivity }) => fate === 'captive' && captivity?.by === gang);

export const membersAmong = ({ campaign }: Books, ids: readonly string[]) =>
  campaign.members.filter(({ id, fate }) => fate === 'free' && ids.includes(id));

export const isFighting = ({ campaign }: Books, { id }: Member) =>
  campaign.fights.some(({ sides }) => sides.some(({ members }) => members.includes(id)));
export const planFor = ({ campaign }: Books, { id }: Member) => campaign.plans.find(({ party }) => party.includes(id));

/** Why it can do nothing just now. */
export function whyIdle(game: Books, member: Member) {
  const { name } = member.sheet;
  if (member.fate !== 'free') return `${name} is ${{ captive: 'a captive', dead: 'dead', gone: 'gone' }[member.fate]}.`;
  if (member.absence) return `${name} is ${member.absence.why}.`;
  const isOnTheTable = ({ scope, options, held }: Choice) =>
    scope.member === member.id && (held?.table === 'serious-injury' || options.some(({ token }) => token));
  if (game.campaign.choices.some(isOnTheTable)) return `${name} is waiting to learn how bad it is.`;
  if (isFighting(game, member)) return `${name} is in a fight that has yet to be settled.`;
}

export const readyIn = (game: Books, gang: string) => rosterOf(game, gang).filter((member) => !whyIdle(game, member));

/** The gangers among those. */
export const handsOf = (game: Game, gang: string) => readyIn(game, gang).filter((member) => hasHands(game, member));

/** Those of them that no player owns, which the computer may use. */
export const spareHandsOf = (game: Game, gang: Gang) => handsOf(game, gang.id).filter(({ owner }) => !owner);

export const dearestFirst = (game: Rules, members: readonly Member[]) =>
  members.toSorted((a, b) => worthOf(game, b) - worthOf(game, a));

export const worthOf = ({ rules }: Rules, { sheet }: Pick<Member, 'sheet'>) => fighterCost(rules.market, sheet).total;

export const strengthOf = remembered((market, sheet: Member['sheet']) => {
  const kit = fighterCost(market, sheet).lines.filter(({ kind }) => !['hire', 'advance', 'rate'].includes(kind));
  const profile = profileOf(market, sheet);
  // The book rates its vermin.
  if (profile?.origin === 'wild' && profile.cost) return profile.cost;
  return bodyPrice(market, sheet) + sum(kit.map(({ cost }) => cost));
});

/** What they are good for in a fight. Their price would miss every free advance. */
export const mightOf = ({ rules }: Rules, members: readonly Member[]) =>
  sum(members.map(({ sheet }) => strengthOf(rules.market, sheet)));

/** The cost of the fighters and their kit, plus their experience. */
export const ratingAmong = (game: Rules, members: readonly Member[]) =>
  sum(members.map((member) => worthOf(game, member) + (member.sheet.experience ?? 0)));
export const ratingOf = (game: Game, gang: string) => ratingAmong(game, rosterOf(game, gang));

/** A battle's fighters are matched to members by name, so the dead keep theirs. */
export const isNameTaken = ({ campaign }: Books, gang: string, name: string) =>
  campaign.members.some((member) => member.gang === gang && nameKey(member.sheet.name) === nameKey(name));
