// A gang's bank and purses over one week, read from the ledger.
import { thrones } from '../../campaign/journal';
import { weekdayOf, weekOf } from '../../campaign/state/campaign';
import type { Gang } from '../../campaign/state/gang';
import type { Payment } from '../../campaign/state/history';
import type { Game } from '../../campaign/step';
import { groupedBy } from '../../content/groupedBy';
import { signed } from '../../content/words';
import { sum } from '../../rules/dice';
import { type Block, bold, type Outline } from '../report/post';
import { gangSpan, listOf } from './reader';

const gainOf = (account: string, { from, to, amount }: Payment) =>
  to === account ? amount : from === account ? -amount : 0;

export function moneyBlocks({ campaign }: Game, gang: Gang, week: number): Block[] {
  const purses = campaign.players.filter((player) => player.gang === gang.id);
  const isSolo = campaign.mode === 'solo';
  const accounts = [
    { id: gang.id, name: 'Bank', isIdle: gang.fallen },
    ...purses.map(({ id, name, left }) => ({
      id,
      name: isSolo ? 'Your purse' : `${name}’s purse`,
      isIdle: left || isSolo,
    })),
  ];
  const sofar = campaign.ledger.filter((payment) => weekOf(payment) <= week);
  const payments = sofar.filter((payment) => weekOf(payment) === week);
  const balances = accounts.flatMap(({ id, name, isIdle }): Outline[] => {
    const gains = payments.map((payment) => gainOf(id, payment)).filter(Boolean);
    const closing = sum(sofar.map((payment) => gainOf(id, payment)));
    const [earned, spent] = [gains.filter((gain) => gain > 0), gains.filter((gain) => gain < 0)].map(sum);
    const flow = gains.length
      ? ` It began at ${closing - earned - spent}, took in ${earned} and paid out ${0 - spent}.`
      : '';
    return isIdle && !closing && !gains.length ? [] : [[[bold(name), `: ${thrones(closing)}.${flow}`]]];
  });
  const texts = payments.flatMap((payment) => {
    const moves = accounts
      .filter(({ id }) => gainOf(id, payment))
      .map(({ id, name }) => `${name} ${signed(gainOf(id, payment))}`);
    return moves.length ? `Day ${weekdayOf(payment) + 1}. ${payment.why}: ${moves.join(', ')}` : [];
  });
  const lines = [...groupedBy(texts, (text) => text)].map(
    ([text, { length }]): Outline => [[length > 1 ? `${text}, ${length} times` : text]],
  );
  return [...listOf([gangSpan(gang)], balances), ...listOf(['The week’s ledger'], lines, 'spoiler')];
}
