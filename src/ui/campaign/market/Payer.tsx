import { balanceOf } from '../../../campaign/ledger';
import { Options } from '../../common/controls/Select';
import { Thrones } from '../../gangs/parts/Thrones';
import { payer, useTill } from './till';

export function Payer({ label = 'Who pays' }) {
  const { game, accounts, account } = useTill();
  const balance = balanceOf(game, account.id);
  return (
    <div class={`payer ${balance < 0 ? 'over' : ''}`}>
      {accounts.length > 1 ? (
        <select
          aria-label={label}
          value={account.id}
          onChange={({ currentTarget }) => {
            payer.value = currentTarget.value;
          }}
        >
          <Options of={accounts} />
        </select>
      ) : (
        <small>{account.name}</small>
      )}
      <Thrones amount={balance} />
    </div>
  );
}
