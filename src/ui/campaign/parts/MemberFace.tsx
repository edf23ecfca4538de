import './campaign.css';
import type { Appearance } from '../../../art/figures/appearance';
import type { Member } from '../../../campaign/state/member';
import { Portrait } from '../../common/Pictures';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { memberAppearance } from './memberAppearance';

/** It has no words. `--face` sets its size. */
export const Face = ({ of, fate }: { of: Appearance; fate?: Member['fate'] }) => (
  <span class="member-face" data-fate={fate} style={teamStyle(of.livery)}>
    <Portrait of={of} />
  </span>
);

export function MemberFace({ member }: { member: Member }) {
  const { game } = useCampaign();
  return <Face of={memberAppearance(game, member)} fate={member.fate} />;
}
