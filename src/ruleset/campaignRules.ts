// Assembles what a campaign is played by, from the core book and those that it has switched on.
import rivals from '../../assets/campaign/rivals.json';
import sector from '../../assets/campaign/sector.json';
import survivors from '../../assets/campaign/survivors.json';
import territories from '../../assets/campaign/territories.json';
import { CORE_COMMANDS, CORE_EFFECTS } from '../campaign/core';
import type { Charter } from '../campaign/founding';
import { type CampaignBook, type CampaignRules, rivalSchema } from '../campaign/rules';
import { skillTables } from '../campaign/tables/skillTables';
import { readTables } from '../campaign/tables/table';
import { gangFileSchema } from '../content/gang';
import { findNamed } from '../content/names';
import type { PackFile } from '../content/pack';
import { parse } from '../content/parse';
import { sectorSchema, territoryKindSchema } from '../content/sector';
import { z } from '../content/zod';
import { battleBooksIn, rulesUnder } from './books/inForce';
import { BATTLE_BOOKS, loadBooks } from './books/library';
import { marketOf } from './books/market';
import { builtInGangFiles } from './catalogue';
import { musterRollOf } from './musterGang';
import { MARKET } from './profiles';
import { RULESET } from './ruleset';

/** Each is fetched only for a campaign that uses it. */
export const CAMPAIGN_BOOKS: {
  id: string;
  name: string;
  blurb: string;
  usual: boolean;
  load(): Promise<CampaignBook>;
}[] = [
  {
    id: 'settlement-week',
    name: 'Settlement week',
    blurb: 'Each trip to Gelttown has its luck, side shows, Doc and weaponsmith.',
    usual: true,
    load: async () => (await import('../books/settlement-week/book')).SETTLEMENT_WEEK,
  },
];

/** What a book that changes battles does between them. */
const CAMPAIGN_PARTS = import.meta.glob<CampaignBook>('../books/*/campaign/book.ts', { import: 'CAMPAIGN_BOOK' });

async function campaignPartOf(name: string) {
  const { id } = findNamed([...CAMPAIGN_BOOKS, ...BATTLE_BOOKS], 'campaign book', name);
  const load = CAMPAIGN_BOOKS.find((book) => book.id === id)?.load ?? CAMPAIGN_PARTS[`../books/${id}/campaign/book.ts`];
  return (await load?.()) ?? [];
}

export const USUAL_BOOKS = CAMPAIGN_BOOKS.flatMap(({ id, usual }) => (usual ? id : []));

export const CORE_RULES: CampaignRules = {
  market: MARKET,
  sector: parse(sectorSchema, sector),
  territories: parse(z.array(territoryKindSchema), territories),
  rivals: parse(z.array(rivalSchema), rivals),
  tables: {
    ...readTables(import.meta.glob('../../assets/campaign/tables/*.json', { eager: true, import: 'default' })),
    ...skillTables(MARKET.skills),
  },
  effects: CORE_EFFECTS,
  commands: CORE_COMMANDS,
  hooks: [],
  inForce: [],
  rewording: () => undefined,
  stockOf(id) {
    const { name, personality } = findNamed(builtInGangFiles(), 'gang', id).value;
    const roll = musterRollOf(id);
    return { ...roll, name, personality, livery: roll.wardrobe.livery };
  },
};

export async function campaignRules(ids: readonly string[], packs: readonly PackFile[] = []): Promise<CampaignRules> {
  const [parts] = await Promise.all([Promise.all(ids.map(campaignPartOf)), loadBooks(ids)]);
  const books = parts.flat();
  const joined = (part: 'tables' | 'effects' | 'commands') =>
    Object.assign({}, ...[CORE_RULES, ...books].map((book) => book[part]));
  const hooks = books.map((book) => book.hooks);
  const fought = battleBooksIn(ids);
  const inForce = rulesUnder(fought);
  const market = packs.length ? (await import('./packs/carried')).marketCarrying(fought, packs) : marketOf(fought);
  return {
    ...CORE_RULES,
    market,
    inForce,
    rewording(name) {
      const words = inForce.map((id) => RULESET.traits[id].rewords?.[name]).find(Boolean);
      return typeof words === 'string' ? words : words?.text;
    },
    tables: joined('tables'),
    effects: joined('effects'),
    commands: joined('commands'),
    hooks,
  };
}

export const USUAL_SHARES = 2;
export const READY_SHARES = 3;

/** Ready-made survivors, three to a share. */
export function usualCharter(shares = USUAL_SHARES): Charter {
  const { name, fighters } = parse(gangFileSchema, survivors);
  return {
    name,
    livery: CORE_RULES.stockOf('crimson-vipers').livery,
    home: 'west-cirset',
    shares: Array.from({ length: shares }, (_, share) => ({
      name: `Player ${share + 1}`,
      fighters: fighters.slice(3 * share, 3 * share + 3).map((sheet) => ({ sheet })),
    })),
  };
}
