// Everything that can be fuzzed. A case is given its chances and its number, and says what came of it or throws.
import { loadBooks } from '../../src/ruleset/books/library';
import { battles } from './battles';
import { Chance } from './Chance';
import { campaignFiles, campaigns } from './campaigns';
import { gangs, histories, levels, links, packs, replays, tiledMaps } from './files';
import { floods } from './floods';
import { BOOK_IDS } from './tables';
import { dice, forumGames, oddsCases, oddsLinks, orders, sheets } from './texts';

/** Each with its cases to a round, so that they take about the same time. */
export const TARGETS = {
  sheets: [sheets, 20],
  forumGames: [forumGames, 10],
  orders: [orders, 1],
  dice: [dice, 100],
  oddsCases: [oddsCases, 20],
  oddsLinks: [oddsLinks, 20],
  gangs: [gangs, 3],
  levels: [levels, 3],
  tiledMaps: [tiledMaps, 8],
  packs: [packs, 3],
  replays: [replays, 5],
  histories: [histories, 10],
  links: [links, 5],
  floods: [floods, 5],
  campaignFiles: [campaignFiles, 2],
  battles: [battles, 1],
  campaigns: [campaigns, 0.25],
};

export async function runCase(target, seed, number) {
  await loadBooks(BOOK_IDS);
  const chance = new Chance(`${seed} ${target} ${number}`);
  const steps = () => [...chance.steps.slice(-6), chance.doing ?? []].flat().join('\n');
  try {
    return { came: await TARGETS[target][0](chance, number), steps: steps() };
  } catch (error) {
    return { error, steps: steps() };
  }
}
