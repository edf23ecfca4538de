import coins from 'icon:two-coins';
import { Glyph } from '../../common/Icon';

export const Thrones = ({ amount }: { amount: number }) => (
  <span class="thrones display">
    <Glyph body={coins} />
    {String(amount).replace('-', '−')}
    <span class="unseen"> thrones</span>
  </span>
);
