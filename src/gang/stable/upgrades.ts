// The four upgrades of a riding beast. Each is bought once, and each costs more than the one before.
import type { FighterFile } from '../../content/gang';
import type { Profile } from '../../content/profile';

export const UPGRADES = ['ws', 's', 'a', 'save'] as const;
export type Upgrade = (typeof UPGRADES)[number];
const PRICE_STEP = 10;

export const upgradeName = (upgrade: Upgrade) => `+1 ${upgrade === 'save' ? 'Sv' : upgrade.toUpperCase()}`;

type Body = Pick<FighterFile, 'stats' | 'save'>;

export const withUpgrade = <File extends Body>(profile: Profile, file: File, upgrade: Upgrade, on: boolean): File =>
  upgrade === 'save'
    ? { ...file, save: Number(profile.save) - Number(on) }
    : { ...file, stats: { ...file.stats, [upgrade]: profile.stats[upgrade] + Number(on) } };

export const upgradesOf = (profile: Profile, { stats, save }: Body) =>
  UPGRADES.filter(
    (upgrade) =>
      profile.upgradeCost &&
      (upgrade === 'save' ? Number(save) < Number(profile.save) : stats[upgrade] > profile.stats[upgrade]),
  );

export const upgradePrice = ({ upgradeCost = 0 }: Profile, bought: number) => upgradeCost + PRICE_STEP * bought;

/** The profile with the upgrades that this fighter has. */
export const upgraded = (profile: Profile, file: Body) =>
  upgradesOf(profile, file).reduce((base, upgrade) => withUpgrade(profile, base, upgrade, true), profile);
