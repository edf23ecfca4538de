import { InputError } from '../content/inputError';
import type { Dice } from '../rules/dice';
import { rollExpression } from '../rules/diceExpression';
import type { CampaignRules } from './rules';
import type { Campaign } from './state/campaign';

/** A campaign and the rules that it is played by. */
export interface Game {
  campaign: Campaign;
  rules: CampaignRules;
}

/** A command at work on a clone of the campaign. */
export interface Step extends Game {
  dice: Dice;
  /** The computer is running one of its gangs. */
  isSteward?: boolean;
  /** The day under which it is written down, if that is not the one about to be played. */
  date?: number;
}

export const dateOf = ({ date, campaign }: Step) => date ?? campaign.day;

/** What arose in a day that has been played is settled as part of the latest such day. */
export function backdate(step: Step, arose: { day: number }) {
  step.date = Math.max(arose.day, step.campaign.day - 1);
}

/** Ends a command, with a sentence for the player. */
export function refuse(reason: string): never {
  throw new InputError(reason);
}

export function insist(holds: unknown, reason: string): asserts holds {
  if (!holds) refuse(reason);
}

export const refuseFor = (reason: string | undefined) => reason && refuse(reason);

/** A number, or dice such as `3D10+30`. */
export const rollFor = ({ dice }: Step, amount: number | string) =>
  typeof amount === 'number' ? amount : rollExpression(amount, dice).total;

/** One item takes no die. */
export const oneAmong = <Item>({ dice }: Step, items: readonly Item[]) =>
  items[items.length > 1 ? dice.roll(items.length) - 1 : 0];

export const newId = ({ campaign }: Step, prefix: string) => `${prefix}${campaign.nextId++}`;

function finder<Key extends 'gangs' | 'members' | 'players' | 'territories' | 'fights' | 'choices' | 'plans'>(
  key: Key,
  kind: string,
) {
  return ({ campaign }: Pick<Game, 'campaign'>, id: string | null | undefined) =>
    ((campaign[key] as { id: string }[]).find((each) => each.id === id) ??
      refuse(`That ${kind} is no longer in the campaign.`)) as Campaign[Key][number];
}

export const gangOf = finder('gangs', 'gang');
export const memberOf = finder('members', 'fighter');
export const playerOf = finder('players', 'player');
export const territoryOf = finder('territories', 'territory');
export const fightOf = finder('fights', 'fight');
export const choiceOf = finder('choices', 'choice');
export const planOf = finder('plans', 'plan');

interface Tallied {
  tallies: Record<string, number>;
}

export function setTally(holder: Tallied, key: string, value: number) {
  const { [key]: _, ...others } = holder.tallies;
  holder.tallies = value ? { ...others, [key]: value } : others;
}

export const addTally = (holder: Tallied, key: string, by = 1) =>
  setTally(holder, key, (holder.tallies[key] ?? 0) + by);

export function clearTallies(holder: Tallied, prefix: string) {
  for (const key of Object.keys(holder.tallies)) if (key.startsWith(prefix)) setTally(holder, key, 0);
}
