import type { Kit } from '../../content/gang';
import { kitOfProfile } from '../../gang/stable/creatures';
import { UPGRADES, upgradePrice } from '../../gang/stable/upgrades';
import { speedOf } from '../../present/handling';
import { effectOf } from '../../present/qualities';
import { wholeMarket } from '../../ruleset/books/market';
import { profileEntry, STAT_COLUMNS } from './listFighters';
import { listing, Name } from './listing';

const drives = ({ nature }: Kit) => nature?.moves === 'drives';

const stableEntries = (vehicles: boolean) =>
  wholeMarket()
    .profiles.filter(
      (profile) => profile.origin === 'stable' && drives(kitOfProfile(wholeMarket(), profile)) === vehicles,
    )
    .map((profile) => {
      const kit = kitOfProfile(wholeMarket(), profile);
      return {
        ...profileEntry(profile),
        seats: kit.nature?.seats ?? 0,
        speed: speedOf(kit),
        mounts: profile.mounts,
        upgradeCosts: profile.upgradeCost ? UPGRADES.map((_, bought) => upgradePrice(profile, bought)) : [],
        ability: profile.ability?.name ?? null,
        effect: kit.skills.map(effectOf).join(' '),
      };
    });

type Entry = ReturnType<typeof stableEntries>[number];

const HANDLING = {
  Cost: ({ cost }: Entry) => cost ?? '',
  Seats: ({ seats }: Entry) => seats || '',
  Speed: ({ speed }: Entry) => speed,
  Guns: ({ mounts }: Entry) => mounts || '',
};
const KEY = 'Speed is in cells. A mounted gun costs its price + 10, or twin-linked twice its price + 10.';

export function listVehicles() {
  const { S, T, W, Save } = STAT_COLUMNS;
  return listing(stableEntries(true), { Name, S, T, W, Save, ...HANDLING }, KEY);
}

export const listBeasts = () =>
  listing(
    stableEntries(false),
    {
      Name,
      ...STAT_COLUMNS,
      ...HANDLING,
      Upgrades: ({ upgradeCosts }) => upgradeCosts.join(', '),
      Weapons: ({ kit }) => kit,
    },
    `${KEY} Upgrades are +1 WS, S, A and Sv, in any order.`,
  );
