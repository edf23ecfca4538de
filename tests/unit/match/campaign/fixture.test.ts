// The kept file is a solo campaign in its second week, with a choice waiting and a battle half fought. It must always open.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checkCampaign } from '../../../../src/campaign/checkCampaign';
import { readCampaignFile } from '../../../../src/match/campaign/campaignFile';
import { Shelf } from './shelf';

const text = gunzipSync(readFileSync('tests/fixtures/campaign-v1.json.gz')).toString();

test('a campaign of version 1 opens, finishes its battle, and plays on to the next week', async () => {
  const { game, replays } = await readCampaignFile('campaign-v1.json', JSON.parse(text));
  const [{ id: fight, battle }] = game.campaign.fights;
  const shelf = new Shelf(game.campaign, game.rules);
  for (const [id, record] of replays) await shelf.keep(record, id);
  const host = shelf.open();
  expect(game.campaign.choices).not.toEqual([]);
  while (shelf.campaign.day < 14) {
    const { choices, fights } = shelf.campaign;
    if (choices.length) await host.send({ type: 'choose', choice: choices[0].id });
    else await (fights.length ? host.resolve(fights[0].id) : host.skip());
  }
  const begun = replays.get(battle).entries;
  expect(shelf.battles.get(battle).entries.slice(0, begun.length)).toEqual(begun);
  expect(shelf.campaign.aftermaths).toContainEqual(expect.objectContaining({ fight, battle }));
  expect(() => checkCampaign(host.game.value)).not.toThrow();
});

test('the built command reads it', () => {
  const { stdout } = spawnSync(process.execPath, ['dist/cli/ulysses.js', 'check', '-', '--json'], { input: text });
  expect(JSON.parse(stdout.toString())).toMatchObject({ kind: 'campaign', mode: 'solo', week: 2, result: null });
});
