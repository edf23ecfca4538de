// A gang's territories, such as "Drinking Hole (North Cirset), 2x Slag".
import { nameKey } from '../../content/names';
import { listed } from '../../content/words';
import { quoted } from '../../gang/sheets/doubt';
import { withoutBrackets } from '../../gang/sheets/text/brackets';
import type { Charter } from '../founding';
import type { CampaignRules } from '../rules';
import { type Item, itemsIn } from './items';

export type Holding = NonNullable<Charter['territories']>[number];

export const MOST_HOLDINGS = 60;
const BASE = /\b(?:base|hq|hideout|home)\b/g;
/** Words that say nothing more, and incomes such as "3D10+30". */
const FILLER = /\b(?:an?|the|our|one|and|in|at|near|of|hoards?|heaps?|thrones|income|\d*d\d+)\b|\P{L}/gu;

/** The entries that are named, however spaced and in the singular or plural, and the words that are left. */
function namedIn<Entry extends { name: string }>(words: string, entries: readonly Entry[]) {
  let left = words;
  const found = entries.filter(({ name }) => {
    const pattern = new RegExp(`\\b${[...nameKey(name).replace(/s$/, '')].join('[ -]?')}s?\\b`);
    const isNamed = pattern.test(left);
    left = left.replace(pattern, ' ');
    return isNamed;
  });
  return { found, left };
}

function readItem({ sector, territories }: CampaignRules, { typed, words, count }: Item, heading?: string) {
  const places = namedIn(words, sector.places);
  const kinds = namedIn(places.left, territories);
  const refusal = (why: string) => ({ held: [], isBase: false, doubt: `${quoted(typed)} ${why}, so it is left out.` });
  const [kind] = kinds.found;
  if (!kind)
    return refusal(
      places.found.length ? 'is a settlement with no territory named' : 'is no territory that the game knows',
    );
  if (kinds.found.length > 1) return refusal(`could be ${kinds.found.map(({ name }) => name).join(' or ')}`);
  if (count < 1 || count > MOST_HOLDINGS) return refusal(`needs a count from 1 to ${MOST_HOLDINGS}`);
  const closed = places.found.find(({ room }) => !room);
  if (closed) return refusal(`is in ${closed.name}, where no gang holds ground`);
  const sites = places.found.map(({ id }) => id);
  if (sites.length > 1 && count > sites.length) return refusal('does not say how many are in each settlement');
  const held = (sites.length > 1 ? sites : Array(count).fill(sites[0] ?? heading)).map(
    (place): Holding => ({ kind: kind.id, ...(place && { place }) }),
  );
  const left = kinds.left.replace(BASE, ' ').replace(FILLER, ' ').replace(/ +/g, ' ').trim();
  const alike = sector.places.flatMap(({ name }) => (nameKey(name).includes(nameKey(left)) ? name : []));
  const why = left.length > 3 && alike.length ? `it could be part of ${listed(alike)}` : 'it is no settlement';
  const doubt = left && `${quoted(typed)} is read as ${kind.name}, without ${quoted(left)}: ${why}.`;
  return { held, isBase: words.search(BASE) >= 0, doubt };
}

/** The one marked as the base comes first. A line may open with the settlement that all of its territories are in. */
export function readTerritories(rules: CampaignRules, text: string) {
  const items = text.split('\n').flatMap((line) => {
    const [, label = '', rest] = line.match(/^([^:]{1,40}):(.*)/) ?? [];
    const key = nameKey(withoutBrackets(label));
    const place = key ? rules.sector.places.find(({ name, room }) => room && nameKey(name) === key) : undefined;
    return itemsIn(place ? rest : line).map((item) => ({ item, place: place?.id }));
  });
  const read = items.slice(0, MOST_HOLDINGS).map(({ item, place }) => readItem(rules, item, place));
  const held = read.toSorted((a, b) => Number(b.isBase) - Number(a.isBase)).flatMap((each) => each.held);
  const doubts = read.flatMap(({ doubt }) => doubt || []);
  if (Math.max(items.length, held.length) > MOST_HOLDINGS)
    doubts.unshift(`Only the first ${MOST_HOLDINGS} territories are read.`);
  return { territories: held.slice(0, MOST_HOLDINGS), doubts };
}
