import type { ComponentType, JSX } from 'preact';
import type { Campaign } from '../../../campaign/state/campaign';
import { Icon } from '../../common/Icon';
import { AftermathTab } from '../aftermath/AftermathTab';
import type { CampaignTab } from '../context';
import { GangTab } from '../gang/GangTab';
import { GmTab } from '../gm/GmTab';
import { JournalTab } from '../journal/JournalTab';
import { LedgerTab } from '../ledger/LedgerTab';
import { MarketTab } from '../market/MarketTab';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { RivalsTab } from '../rivals/RivalsTab';
import { SectorTab } from '../sector/SectorTab';
import { WeekTab } from '../week/WeekTab';

interface Tab {
  id: CampaignTab;
  name: string;
  icon: JSX.Element;
  Body: ComponentType;
}

const TABS: Tab[] = [
  { id: 'map', name: 'Map', icon: <Icon name="locate" />, Body: SectorTab },
  { id: 'week', name: 'Week', icon: <CampaignIcon name="calendar" />, Body: WeekTab },
  { id: 'gang', name: 'Gang', icon: <Icon name="friends" />, Body: GangTab },
  { id: 'market', name: 'Market', icon: <CampaignIcon name="trade" />, Body: MarketTab },
  { id: 'rivals', name: 'Rivals', icon: <CampaignIcon name="grudge" />, Body: RivalsTab },
  { id: 'ledger', name: 'Ledger', icon: <CampaignIcon name="ledger" />, Body: LedgerTab },
  { id: 'journal', name: 'Journal', icon: <CampaignIcon name="journal" />, Body: JournalTab },
  { id: 'aftermath', name: 'Battles', icon: <Icon name="melee" />, Body: AftermathTab },
];

const LAST: Record<Campaign['mode'], Tab> = {
  gm: { id: 'gm', name: 'GM', icon: <Icon name="gavel" />, Body: GmTab },
  solo: { id: 'gm', name: 'Report', icon: <Icon name="log" />, Body: GmTab },
};

export const tabsOf = ({ mode }: Campaign) => [...TABS, LAST[mode]];
