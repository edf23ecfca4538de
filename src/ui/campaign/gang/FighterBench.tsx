import { useState } from 'preact/hooks';
import { isAlive } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { Choices } from '../../common/controls/Choices';
import { CarriedKit } from './CarriedKit';
import { isUnderOrders } from './career';
import { History } from './History';
import { Issue } from './Issue';
import { useOwnGang } from './Outfitting';

const PAGES = ['Kit', 'History'].map((name) => ({ value: name, name }));

export function FighterBench({ member }: { member: Member }) {
  const { game } = useOwnGang();
  const [chosen, setPage] = useState('Kit');
  const page = isAlive(member) ? chosen : 'History';
  const isOurs = isUnderOrders(game, member);
  return (
    <section class="panel pane shelf" aria-label="Kit and history">
      {isAlive(member) ? (
        <div class="chips">
          <Choices label="Page" options={PAGES} value={page} onChange={setPage} />
        </div>
      ) : (
        <h2>History</h2>
      )}
      {page === 'History' && <History key={member.id} member={member} />}
      {page === 'Kit' && (
        <div class="kit-list">
          <CarriedKit member={member} fixed={!isOurs} />
          {isOurs && <Issue member={member} />}
        </div>
      )}
    </section>
  );
}
