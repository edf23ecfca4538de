import { describe, expect, test } from 'vitest';
import { campaignFile, readCampaignFile, withBattles } from '../../../../src/match/campaign/campaignFile';
import { changedPages, joined, LISTS, PAGE, stateOf } from '../../../../src/storage/campaignPages';
import { duel, founded, Shelf } from './shelf';

const shelf = new Shelf(founded('gm'));
const host = shelf.open();
await host.send(duel(shelf.campaign, 1, 2));
await host.send(duel(shelf.campaign, 0, 3));
const begun = await host.play(shelf.campaign.fights[0].id);

const exported = async (withReplays: boolean) =>
  JSON.parse(JSON.stringify(await campaignFile(shelf.campaign, withReplays, shelf.battle)));

describe('a campaign’s file', () => {
  test('reads back whole, with its battles', async () => {
    const { game, replays } = await readCampaignFile('c.json', await exported(true));
    expect(game.campaign).toEqual(shelf.campaign);
    expect(replays).toEqual(shelf.battles);
  });

  test('keeps a battle under way even without replays, and forgets the rest', async () => {
    const { game, replays } = await readCampaignFile('c.json', await exported(false));
    expect([...replays.keys()]).toEqual([begun]);
    const { fights, aftermaths } = withBattles(game.campaign, new Map([[begun, 'moved']]));
    expect([fights[0].battle, aftermaths[0].battle]).toEqual(['moved', undefined]);
  });

  const nested = (depth: number) => (depth ? [{ do: 'each', effects: nested(depth - 1) }] : []);

  test.each([
    ['it is a gang file, not a campaign', (file) => Object.assign(file, { format: 'hive-ulysses-gang' })],
    ['a higher one needs a newer Hive Ulysses', (file) => Object.assign(file, { version: 2 })],
    ['campaign book', (file) => file.books.push('cookery')],
    ['the ledger does not add up', (file) => file.ledger.pop()],
    ['there is no effect called "boil"', (file) => file.fights[0].won.push({ do: 'each', effects: [{ do: 'boil' }] })],
    ['repeat: times: ', (file) => file.fights[0].lost.push({ do: 'repeat' })],
    ['repeats over the limit of 1000', (file) => file.fights[0].lost.push({ do: 'repeat', times: 'D6x1000' })],
    ['not the state of seeded dice', (file) => Object.assign(file.dice.generator, { c: 1e308 })],
    ['not the state of seeded dice', (file) => Object.assign(file, { dice: { source: 'scripted', faces: [] } })],
    ['nested too deeply', (file) => file.fights[0].lost.push(...nested(200))],
    ['That fighter is no longer', (file) => Object.assign(file.aftermaths[0].veterans[0], { member: 'nobody' })],
    ['"atlantis"', (file) => Object.assign(file.fights[0], { level: 'atlantis' })],
    [`replays.${begun}: it is cut short`, (file) => Object.assign(file.replays, { [begun]: 'eJzt' })],
  ])('is refused with: %s', async (cause, damage) => {
    const file = await exported(true);
    damage(file);
    const { message } = await readCampaignFile('c.json', file).catch((error) => error);
    expect(message).toMatch(/^c\.json: /);
    expect(message).toContain(cause);
  });
});

describe('history in pages', () => {
  const entries = (length: number) => Array.from({ length }, (_, day) => ({ day, text: 'News.' }));

  test('only the pages that have changed are written', () => {
    const stored = entries(2 * PAGE + 5);
    const numbers = (items) => changedPages(items, stored).map(({ number }) => number);
    expect(numbers(stored)).toEqual([]);
    expect(numbers([...stored, ...entries(PAGE)])).toEqual([2, 3]);
    expect(numbers([...stored.slice(0, PAGE + 1), ...entries(1)])).toEqual([1]);
  });

  test('an earlier state reads only as much as it had', () => {
    const earlier = { ...shelf.campaign, journal: entries(PAGE + 1) };
    const later = { ...earlier, journal: [...earlier.journal, ...entries(PAGE)] };
    const pages = LISTS.map((list) => changedPages(later[list], []).map(({ page }) => page));
    expect(joined(stateOf(earlier), pages)).toEqual(earlier);
  });
});
