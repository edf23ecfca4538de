import type { Profile } from '../../../content/profile';
import { STAT_KEYS } from '../../../gang/advances';
import { fighterCost } from '../../../gang/cost';
import { printedStat, scoresOf } from '../../../gang/creation';
import { fighterOfProfile, type Market } from '../../../gang/profiles';
import type { Table } from './table';

export const profileTable = (market: Market, profiles: readonly Profile[], price: string): Table => ({
  head: ['Name', STAT_KEYS.join(' ').toUpperCase(), 'Save', price, 'Weapons and rules'],
  rows: profiles.map((profile) => {
    const file = fighterOfProfile(profile);
    const weapons = file.weapons.map((entry) => (typeof entry === 'string' ? entry : entry.name));
    const scores = scoresOf(market, file).flatMap(({ short, value }) => (short ? `${short}\u00a0${value}` : []));
    return [
      profile.name,
      STAT_KEYS.map((key) => printedStat(market, file, key)).join(' '),
      file.save ? `${file.save}+` : (file.armour ?? ''),
      String(fighterCost(market, file).total),
      [...weapons, ...file.skills, ...scores].join(', '),
    ];
  }),
});
