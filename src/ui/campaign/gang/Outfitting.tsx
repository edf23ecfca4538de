import '../../gangs/gangs.css';
import '../../gangs/builder/kit.css';
import '../../gangs/builder/stage.css';
import '../../gangs/bench/wares.css';
import '../parts/campaign.css';
import './outfitting.css';
import type { ComponentChildren } from 'preact';
import { gangOf } from '../../../campaign/step';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { CampaignIcon, type CampaignIconName } from '../pictures/CampaignIcon';

export function useOwnGang() {
  const campaign = useCampaign();
  return { ...campaign, gang: gangOf(campaign.game, campaign.gangId) };
}

/** A tab in which the gang builder's parts can be used. */
export function Outfitting(props: { class: string; children: ComponentChildren }) {
  const { gang } = useOwnGang();
  return (
    <div class={`outfitting ${props.class}`} style={teamStyle(gang.livery)}>
      {props.children}
    </div>
  );
}

/** In place of a list that has nothing in it. */
export const Bare = ({ icon, children }: { icon: CampaignIconName; children: ComponentChildren }) => (
  <div class="bare">
    <CampaignIcon name={icon} />
    {children}
  </div>
);
