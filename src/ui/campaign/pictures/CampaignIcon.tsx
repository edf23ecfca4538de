// Icons from game-icons.net, CC BY 3.0. They are apart from the common ones, so that only a campaign downloads them.

import ledger from 'icon:abacus';
import outlaw from 'icon:bandit';
import scout from 'icon:binoculars';
import rescue from 'icon:breaking-chain';
import injury from 'icon:broken-bone';
import calendar from 'icon:calendar';
import guard from 'icon:checked-shield';
import race from 'icon:checkered-flag';
import assault from 'icon:crossed-axes';
import travel from 'icon:direction-signs';
import raid from 'icon:fire-bomb';
import grudge from 'icon:fist';
import wastes from 'icon:gas-mask';
import heal from 'icon:hand-bandage';
import search from 'icon:magnifying-glass';
import captive from 'icon:manacles';
import scavenge from 'icon:mining';
import train from 'icon:muscle-up';
import stash from 'icon:open-chest';
import journal from 'icon:quill-ink';
import experience from 'icon:rank-3';
import collect from 'icon:receive-money';
import trade from 'icon:shaking-hands';
import thrones from 'icon:two-coins';
import bounty from 'icon:wanted-reward';
import ambush from 'icon:wolf-trap';
import { Glyph } from '../../common/Icon';

const ICONS = {
  collect,
  guard,
  search,
  scavenge,
  wastes,
  travel,
  scout,
  trade,
  train,
  heal,
  raid,
  assault,
  rescue,
  race,
  ambush,
  thrones,
  ledger,
  journal,
  captive,
  outlaw,
  bounty,
  calendar,
  grudge,
  stash,
  injury,
  experience,
};
export type CampaignIconName = keyof typeof ICONS;

export const CampaignIcon = ({ name }: { name: CampaignIconName }) => <Glyph body={ICONS[name]} />;
