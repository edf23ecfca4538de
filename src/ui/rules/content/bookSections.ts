// An optional book's part of the reference: its pages of the docs, and then tables made from its data.
import { groupedBy } from '../../../content/groupedBy';
import type { Weapon } from '../../../content/items';
import { listed } from '../../../content/words';
import { equip } from '../../../gang/equip';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import { countsOf } from '../../../present/counts';
import { qualitiesOf, qualityOf } from '../../../present/qualities';
import { WEAPON_COLUMNS } from '../../../present/wording';
import { kitUnder } from '../../../ruleset/books/inForce';
import { bookOf, loadBooks } from '../../../ruleset/books/library';
import { marketOf } from '../../../ruleset/books/market';
import { MATTERS } from '../../../traits/matters';
import { profileTable } from '../tables/profileTable';
import { definitions, itemSections, tableOf } from './kitSections';
import { plainly } from './pages';
import { type Section, tabled } from './section';

const PAGES = import.meta.glob<Section[]>('../../../../docs/books/*/*.md', { import: 'default' });

const isOfCampaign = (path: string) => Number(path.endsWith('/campaign.md'));

/** By name, with what happens between battles last. */
const pagesOf = (book: string) =>
  Promise.all(
    Object.keys(PAGES)
      .filter((path) => path.split('/').at(-2) === book)
      .sort((a, b) => isOfCampaign(a) - isOfCampaign(b))
      .map((path) => PAGES[path]()),
  );

/** A title is an address, so one that is taken gains that of its page. */
function distinct(pages: readonly Section[][], reserved: readonly Section[]) {
  const taken = new Set(reserved.map(({ title }) => title));
  return pages.flatMap((page) => {
    const renamed = new Map<string | undefined, string>();
    return page.map((section, place) => {
      const title = taken.has(section.title) ? `${section.title} (${place ? page[0].title : 'rules'})` : section.title;
      taken.add(title);
      renamed.set(section.title, title);
      return plainly({ ...section, title, within: renamed.get(section.within) });
    });
  });
}

/** What a book's rules change in a weapon, in words. */
function changesTo(plain: Weapon, refit: Weapon) {
  const [before, after] = [plain, refit].map((weapon) =>
    [...countsOf(weapon), ...qualitiesOf(weapon)].map(({ name }) => name),
  );
  const lost = before.filter((name) => !after.includes(name));
  return [
    ...Object.entries(WEAPON_COLUMNS).flatMap(([heading, figure]) =>
      figure(plain) === figure(refit) ? [] : `${heading} ${figure(refit) || 'none'}`,
    ),
    ...after.filter((name) => !before.includes(name)),
    ...(lost.length ? [`no longer ${listed(lost)}`] : []),
  ].join(', ');
}

function dataSections(id: string) {
  const { traits } = bookOf(id);
  const market = marketOf([id]);
  const own = <Item extends { book?: string }>(items: readonly Item[]) => items.filter(({ book }) => book === id);
  const bearer = equip(market, PLAIN_FIGHTER);
  const refit = (weapon: Weapon) => kitUnder({ ...bearer, weapons: [weapon] }, [id]).weapons[0];
  const changed = marketOf()
    .weapons.map((plain) => ({ ...refit(plain), changes: changesTo(plain, refit(plain)) }))
    .filter(({ changes }) => changes);
  const items = itemSections(
    {
      weapons: own(market.weapons).map(refit),
      armour: own(market.armour),
      ammo: own(market.ammo),
      gear: own(market.gear),
      skills: own(market.skills),
    },
    market.weapons,
  );
  const rules = Object.values(traits).filter(({ inForce }) => inForce);
  const rest = Object.keys(traits).filter((trait) => !traits[trait].inForce && !items.given.has(trait));
  return [
    tabled(
      'Rules in force',
      'These apply to everyone. Where two books have a rule for the same matter, the earlier one’s is used.',
      {
        head: ['Rule', 'Effect', 'Matter'],
        rows: rules.map(({ name, summary, inForce }) => [
          name,
          summary,
          typeof inForce === 'string' ? MATTERS[inForce] : '',
        ]),
      },
    ),
    tabled(
      'The usual weapons',
      'What this book changes in the weapons that every battle has.',
      tableOf(changed, { Weapon: ({ name }) => name, Changes: ({ changes }) => changes }),
    ),
    tabled('Changed terms', 'Under this book, these replace the entries in the glossary and the core’s lists.', {
      head: ['Term', 'Meaning'],
      rows: rules
        .flatMap(({ rewords = {} }) => Object.entries(rewords))
        .map(([term, words]) => (typeof words === 'string' ? [term, words] : [words.title, words.text]))
        .sort(([a], [b]) => a.localeCompare(b, 'en')),
    }),
    ...items.sections,
    tabled('Other qualities and effects', '', { head: ['Name', 'Effect'], rows: definitions(rest.map(qualityOf)) }),
    ...Array.from(
      groupedBy(own(market.profiles), ({ groupName }) => groupName),
      ([name, profiles]) => tabled(`Profiles: ${name}`, '', profileTable(market, profiles, 'Cost')),
    ),
    items.ours,
  ].filter(({ passages: [{ table }] }) => table?.rows.length);
}

export async function bookSections(book: string): Promise<Section[]> {
  const [pages] = await Promise.all([pagesOf(book), loadBooks([book])]);
  const data = dataSections(book);
  return [...distinct(pages, data), ...data].map((section) => ({ ...section, book }));
}
