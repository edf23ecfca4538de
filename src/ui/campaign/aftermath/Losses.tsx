import { fighterOf } from '../../../campaign/members/queries';
import { gangOf, memberOf } from '../../../campaign/step';
import { useCampaign } from '../context';
import { Face } from '../parts/MemberFace';
import { keptAppearance } from '../parts/memberAppearance';
import type { Account } from './account';
import { LOT_NAMES } from './VeteranCard';

/** An enemy as it was last seen on the field. Its injuries are its own secret. */
export function Losses({ side }: { side: Account['sides'][number] }) {
  const { game } = useCampaign();
  const { livery } = gangOf(game, side.gang);
  const fallen = side.veterans.filter(({ state }) => state === 'out' || state === 'down');
  return (
    <section class="panel losses" aria-label="Their losses" style={{ '--team': livery.base }}>
      <h3>Their losses</h3>
      <p class="note">
        {side.name}: {fallen.length || 'none'} of {side.veterans.length} fell.
      </p>
      <ul>
        {fallen.map(({ member, name, state }) => {
          const seen = fighterOf(game, { sheet: memberOf(game, member).sheet, scars: [], ailments: [] });
          return (
            <li key={member}>
              <Face of={keptAppearance(`seen ${member}`, seen, livery)} />
              <b class="display clipped">{name}</b>
              <small>{LOT_NAMES[state]}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
