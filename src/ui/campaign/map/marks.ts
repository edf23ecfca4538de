import type { Appearance } from '../../../art/figures/appearance';
import type { Livery } from '../../../content/look';
import type { Place } from '../../../content/sector';

export interface Holder {
  name: string;
  livery: Livery;
}

/** What the map shows at one place. */
export interface PlaceMarks {
  bases?: readonly Holder[];
  /** The owner of each territory that is held; null where the player does not know whose it is. */
  territories?: readonly (Holder | null)[];
  /** Room for more territories. */
  free?: number;
  /** The player's own. */
  fighters?: readonly Appearance[];
  alert?: keyof typeof ALERTS;
}

const ALERTS = { battle: 'Battle waiting', attack: 'Attack under way' };

/** The marks in words, for whoever cannot see them or tell their colours apart. */
export function describeMarks(
  { name }: Place,
  { bases = [], territories = [], free, fighters = [], alert }: PlaceMarks,
) {
  const owners = territories.map((owner) => owner?.name ?? 'owner unknown');
  const holdings = [...new Set(owners)].map((owner) => `${owner} ${owners.filter((other) => other === owner).length}`);
  const sentences = [
    alert && `${ALERTS[alert]} in ${name}`,
    bases.length && `Base of ${bases.map((gang) => gang.name).join(' and ')}`,
    holdings.length && `Territories: ${holdings.join(', ')}`,
    free && `Room for ${free} more`,
    fighters.length && `Your fighters here: ${fighters.length}`,
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}
