import './ledger.css';
import { useMemo, useState } from 'preact/hooks';
import { Outfitting } from '../gang/Outfitting';
import { Payer } from '../market/Payer';
import { useTill } from '../market/till';
import { BalanceChart } from './BalanceChart';
import { Forecast } from './Forecast';
import { Payments } from './Payments';
import { statementOf } from './statement';
import { Transfer } from './Transfer';
import { Weeks } from './Weeks';

export function LedgerTab() {
  const { campaign, account } = useTill();
  const [week, setWeek] = useState<number>();
  const { ledger, day } = campaign;
  const { lines, weeks, closes } = useMemo(() => statementOf(ledger, account.id, day), [ledger, account.id, day]);
  return (
    <Outfitting class="ledger-tab">
      <section class="panel pane" aria-label="Balance">
        <h2 class="unseen">Balance</h2>
        <Payer label="Account" />
        <BalanceChart closes={closes} />
        <Transfer />
        <Weeks weeks={weeks} chosen={week} onChoose={setWeek} />
      </section>
      <Payments key={`${account.id} ${week}`} lines={lines} week={week} onAll={() => setWeek(undefined)} />
      <Forecast />
    </Outfitting>
  );
}
