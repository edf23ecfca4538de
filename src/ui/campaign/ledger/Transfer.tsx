import { useState } from 'preact/hooks';
import { Options } from '../../common/controls/Select';
import { NumberField } from '../../gangs/parts/NumberField';
import { useTill } from '../market/till';
import { CommandButton } from '../parts/CommandButton';

const MOST = 1_000_000;

/** From the account that is open. */
export function Transfer() {
  const { accounts, account } = useTill();
  const others = accounts.filter((other) => other !== account);
  const [wanted, setTo] = useState('');
  const [amount, setAmount] = useState<number | undefined>(10);
  const to = (others.find(({ id }) => id === wanted) ?? others.at(0))?.id;
  if (!to) return null;
  return (
    <fieldset class="transfer" aria-label="Transfer">
      <NumberField label="Amount" value={amount} least={1} most={MOST} onChange={setAmount} />
      <small>to</small>
      <select aria-label="To" value={to} onChange={(event) => setTo(event.currentTarget.value)}>
        <Options of={others} />
      </select>
      <CommandButton command={{ type: 'transfer', from: account.id, to, amount: amount ?? 0 }}>Transfer</CommandButton>
    </fieldset>
  );
}
