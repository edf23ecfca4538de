// One account's part of the ledger.
import { playersOf } from '../../../campaign/gangs/leadership';
import { balanceOf } from '../../../campaign/ledger';
import { weekOf } from '../../../campaign/state/campaign';
import type { Gang } from '../../../campaign/state/gang';
import type { Payment } from '../../../campaign/state/history';
import type { Game } from '../../../campaign/step';

/** Those that a person may open. A solo player has the bank, or only a purse while serving another gang. */
export function accountsOf(game: Game, gang: Gang) {
  const isSolo = game.campaign.mode === 'solo';
  const purses = playersOf(game, gang.id)
    .filter(({ id }) => !isSolo || gang.computer || balanceOf(game, id))
    .map(({ id, name }) => ({ id, name: isSolo ? 'Your purse' : `${name}’s purse` }));
  return isSolo && gang.computer && purses.length ? purses : [{ id: gang.id, name: 'The bank' }, ...purses];
}

export interface Line {
  day: number;
  why: string;
  change: number;
  balance: number;
}

/** Its payments, its takings and outgoings in each week up to `today`, and its balance at the close of each day. */
export function statementOf(ledger: readonly Payment[], account: string, today: number) {
  const lines: Line[] = [];
  const weeks = Array.from({ length: weekOf({ day: today }) }, (_, place) => ({
    week: place + 1,
    income: 0,
    spent: 0,
  }));
  const closes = Array<number>(today + 1).fill(0);
  let balance = 0;
  for (const { day, from, to, amount, why } of ledger) {
    if (from !== account && to !== account) continue;
    const change = to === account ? amount : -amount;
    balance += change;
    lines.push({ day, why, change, balance });
    weeks[weekOf({ day }) - 1][change > 0 ? 'income' : 'spent'] += amount;
    closes[day] += change;
  }
  for (let day = 1; day <= today; day++) closes[day] += closes[day - 1];
  return { lines, weeks, closes };
}
export type Statement = ReturnType<typeof statementOf>;
