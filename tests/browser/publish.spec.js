import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { fighter, stage, test } from './fixtures.js';

const NAME = '[/b]<script>';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("a report is copied, and a side's picture leaves out an enemy behind a wall", async ({ page, player }) => {
  // What a picture says is read as it is lettered.
  await page.addInitScript(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    window.lettering = [];
    prototype.fillText = function (words, ...place) {
      window.lettering.push(words);
      fillText.call(this, words, ...place);
    };
  });
  await stage(player, {
    level: { deployment: [['A1'], ['E1']], storeys: [['. . ##. . ', '. . ##. . ', '. . . . . ']] },
    gangs: [
      { name: 'Reds', fighters: [fighter(NAME, [], { i: 10 })] },
      { name: 'Blues', fighters: [fighter('Bo', [])] },
    ],
  });
  await player.key('End turn').click();
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Write it up' }).click();

  const dialog = page.getByRole('dialog', { name: 'Publish' });
  const button = (name) => dialog.getByRole('button', { name });
  async function copied() {
    await button('Copy report').click();
    await expect(dialog.getByRole('region', { name: 'Report' }).getByRole('status')).toHaveText('Copied.');
    return page.evaluate(() => navigator.clipboard.readText());
  }
  async function lettering(caption) {
    await expect(dialog.getByRole('img', { name: caption, exact: true })).toBeVisible();
    return page.evaluate(() => window.lettering.splice(0));
  }

  await expect(dialog.getByRole('article')).toContainText(`${NAME} at A1`);
  const post = await copied();
  expect(post).toMatch(/\[spoiler\][\s\S]*initiative[\s\S]*\[\/spoiler\][\s\S]*\[b\]Bo\[\/b\] at E1/);
  expect([post.includes(NAME), post.replaceAll('\u2060', '').includes(NAME)]).toEqual([false, true]);
  // Bo is named on the board and in the key, and for the Reds only in the key.
  const isometric = await lettering('Reds v Blues, Round 1');
  expect(isometric.filter((words) => words === 'BO')).toHaveLength(2);
  expect(isometric).toEqual(expect.arrayContaining(['E1', 'D2']));
  await expectAccessible(page, 'the publish dialog');

  await button('Flat plan').click();
  await dialog.getByRole('combobox', { name: 'For' }).selectOption('Reds');
  await button('Markdown').click();
  expect(await copied()).toMatch(/^# Reds v Blues[\s\S]*Bo: Out of sight/);
  const plans = await lettering('Reds v Blues, Round 1, As known to Reds');
  const plan = plans.slice(plans.lastIndexOf('GROUND'));
  expect(plan.filter((words) => words === 'BO' || words === 'Out of sight')).toEqual(['BO', 'Out of sight']);

  const [download] = await Promise.all([page.waitForEvent('download'), button('Save PNG').click()]);
  const png = await readFile(await download.path());
  expect([download.suggestedFilename(), png.toString('latin1', 1, 4)]).toEqual([
    'reds-v-blues-round-1-as-known-to-reds.png',
    'PNG',
  ]);
});
