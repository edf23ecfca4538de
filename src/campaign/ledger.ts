// Every throne moves by `pay`, from one account to another, so the ledger always explains each balance.
import { thrones } from './journal';
import type { Campaign } from './state/campaign';
import type { Scope } from './state/effect';
import type { Gang } from './state/gang';
import { dateOf, type Game, insist, type Step } from './step';

export const balanceOf = ({ campaign }: Pick<Game, 'campaign'>, account: string) => campaign.accounts[account] ?? 0;
export const accountOf = (scope: Scope) => scope.account ?? scope.gang;

/** A negative amount goes the other way. */
export function pay(step: Step, from: string | null, to: string | null, amount: number, why: string): void {
  const { campaign } = step;
  if (amount < 0) pay(step, to, from, -amount, why);
  if (amount <= 0 || from === to) return;
  if (from) campaign.accounts[from] = balanceOf(step, from) - amount;
  if (to) campaign.accounts[to] = balanceOf(step, to) + amount;
  campaign.ledger.push({ day: dateOf(step), from, to, amount, why });
}

/** Takes as much of it as there is, and says how much that was. */
export function takeUpTo(step: Step, from: string, to: string | null, amount: number, why: string) {
  const taken = Math.max(0, Math.min(amount, balanceOf(step, from)));
  pay(step, from, to, taken, why);
  return taken;
}

export const canPay = (game: Game, account: string, price: number) => !price || balanceOf(game, account) >= price;

/** A solo player who serves another gang has only a purse. */
export function payerFor({ campaign, isSteward }: Step, gang: Gang, purse: string | undefined) {
  const isServant = campaign.mode === 'solo' && gang.computer && campaign.players.some((each) => each.gang === gang.id);
  insist(purse || isSteward || !isServant, 'Only the leader can spend from the bank.');
  return purse ?? gang.id;
}

/** Refuses if the account cannot pay. */
export function spend(step: Step, account: string, price: number, why: string, to: string | null = null) {
  const purse = step.campaign.players.find(({ id }) => id === account);
  const held = `${purse ? `${purse.name}’s purse` : 'the bank'} holds ${balanceOf(step, account)}`;
  insist(canPay(step, account, price), `That costs ${thrones(price)}, and ${held}.`);
  pay(step, account, to, price, why);
}

/** The accounts whose balance is not what the ledger adds up to. */
export function unbalanced({ accounts, ledger }: Campaign) {
  const left = new Map(Object.entries(accounts));
  for (const { from, to, amount } of ledger) {
    if (from) left.set(from, (left.get(from) ?? 0) + amount);
    if (to) left.set(to, (left.get(to) ?? 0) - amount);
  }
  return [...left].flatMap(([account, gap]) => (gap ? account : []));
}
