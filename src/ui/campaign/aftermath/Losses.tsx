import { fighterOf } from '../../../campaign/members/queries';
import { gangOf, memberOf } from '../../../campaign/step';
import { term } from '../../common/hint';
import { useCampaign } from '../context';
import { Face } from '../parts/MemberFace';
import { keptAppearance } from '../parts/memberAppearance';
import type { Account } from './account';
import { LOT_NAMES } from './VeteranCard';

/** An enemy as it was last seen on the field. Its injuries are its own secret. */
export function Losses({ side }: { side: Account['sides'][number] }) {
  const { game, gangId } = useCampaign();
  const { livery } = gangOf(game, side.gang);
  const fallen = side.veterans.filter(({ state }) => state === 'out' || state === 'down');
  return (
    <section class="panel losses" aria-label="Their losses" style={{ '--team': livery.base }}>
      <h3>
        Their losses: {fallen.length || 'none'} of {side.veterans.length}
      </h3>
      <ul>
        {fallen.map(({ member, name, state }) => {
          const { sheet, captivity } = memberOf(game, member);
          const seen = fighterOf(game, { sheet, scars: [], ailments: [] });
          const isHeld = captivity?.by === gangId;
          const text = isHeld ? 'Your captive' : LOT_NAMES[state];
          return (
            <li key={member} {...term({ title: name, text })}>
              <Face of={keptAppearance(`seen ${member}`, seen, livery)} fate={isHeld ? 'captive' : undefined} />
              <small class="clipped">{name}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
