import { expect, test } from 'vitest';
import example from '../../../../docs/example-pack.json';
import { found } from '../../../../src/campaign/founding';
import { packFileSchema } from '../../../../src/content/pack';
import { campaignFile, readCampaignFile } from '../../../../src/match/campaign/campaignFile';
import { setupOf } from '../../../../src/match/campaign/staging';
import { ownPacks } from '../../../../src/ruleset/books/library';
import { campaignRules, usualCharter } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const [harpooner] = example.profiles;
const packWith = (part = {}) =>
  packFileSchema.parse({ ...example, profiles: [{ ...harpooner, forHire: true, cost: 50, freeAdvances: 0 }], ...part });

async function tableWith(pack, books = []) {
  const table = new Table();
  table.rules = await campaignRules(books, [pack]);
  const founding = { name: 'Test', mode: 'solo', seed: '1', books, packs: [pack], gangs: [usualCharter()] };
  table.campaign = found(table.rules, founding);
  return table.fund(500).send({ type: 'hire', gang: table.own.id, profile: 'harpooner', name: 'Brine' }, 'any');
}

const exported = async ({ campaign }) => JSON.parse(JSON.stringify(await campaignFile(campaign, false, () => {})));
const gunOf = (table) =>
  setupOf(table.skirmish(['Brine'], table.ranks('reborn').slice(1, 2)), table.fight, true).sides[0].fighters[0]
    .weapons[0];

test('a hire costs its kit too, and fights with it after an import where the pack was never loaded', async () => {
  const table = await tableWith(packWith());
  expect(table.bank).toBe(500 - 50 - 45 - 15 - 20);
  const { game } = await readCampaignFile('c.json', await exported(table));
  expect(gunOf(Object.assign(table, game))).toMatchObject({ name: 'Harpoon gun', strength: 5 });
  expect(ownPacks()).toEqual([]);
});

test('two campaigns keep their own versions of a pack, and a typed range outlasts a book’s', async () => {
  const weapons = example.weapons.with(0, { ...example.weapons[0], strength: 6, Range: '12' });
  const [first, second] = [await tableWith(packWith()), await tableWith(packWith({ weapons }), ['dark-millennium'])];
  expect([gunOf(first).strength, gunOf(second).strength, gunOf(second).range]).toEqual([5, 6, 12]);
});

test('a file whose pack is broken, or needs a book that is off, is refused by name', async () => {
  const file = await exported(await tableWith(packWith()));
  const read = (part) => readCampaignFile('c.json', { ...file, packs: [packWith(part)] });
  await expect(read({ books: ['malice'] })).rejects.toThrow('c.json: the pack Sump Trade: it needs Malice');
  await expect(read({ armour: [{ name: 'Eelskin waders', cost: 5 }] })).rejects.toThrow(/armour\[0\].*save: missing/);
  await expect(readCampaignFile('c.json', { ...file, packs: [] })).rejects.toThrow(/Brine: .*harpooner/i);
});
