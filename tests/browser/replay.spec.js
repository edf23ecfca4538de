import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';
import { importFiles, savedBy } from './library.js';
import { openHost } from './staticHost.js';
import { duel } from './yard.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const expectAshAt = ({ page }, cell) =>
  expect(page.locator('[data-anchor="foot"][data-name="Ash"]')).toHaveAttribute('data-cell', cell);
const presentLine = ({ log }) => log.locator('[aria-current]');

/** Ash walks from B4 to E4, and shoots Bo. */
async function recordDuel(player) {
  await duel(player);
  await player.moveTo('E4');
  await player.key('Shoot').click();
  await player.press('Space');
  await expect(player.log).toContainText('Ash to hit');
}

test('a battle is recorded, exported, imported elsewhere, sought through, branched, overruled and reported', async ({
  player,
  stranger,
}) => {
  await recordDuel(player);
  await player.page.goto('#/battles');
  const file = await savedBy(button(player, 'Export Reds v Blues'));

  const { page } = stranger;
  await page.goto('#/battles');
  await expect(page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
  await importFiles(page, { 'duel.json': file });
  await page.getByRole('link', { name: 'Watch: Reds v Blues' }).click();
  await expectAshAt(stranger, 'B4');

  await stranger.press('End');
  await expectAshAt(stranger, 'E4');
  await button(stranger, 'Back a round').click();
  await expectAshAt(stranger, 'B4');
  await button(stranger, 'Step on').click();
  await expectAshAt(stranger, 'E4');
  await button(stranger, 'Play backwards').click();
  await expectAshAt(stranger, 'B4');
  await button(stranger, /^Go to: Ash walks/).click();
  await expectAshAt(stranger, 'E4');
  await expect(presentLine(stranger)).toContainText('Ash walks to E4');

  await button(stranger, 'Verify').click();
  await expect(page.getByRole('dialog')).toContainText('Every event matches');
  await page.keyboard.press('Escape');

  await button(stranger, 'Publish').click();
  await button(stranger, 'Copy report').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Ash.*E4[\s\S]*\[spoiler/);
  await page.keyboard.press('Escape');

  // With the same dice, the same shot comes out the same.
  const toHit = ({ log }) => log.getByRole('listitem').filter({ hasText: 'Ash to hit' }).locator('.die');
  const dice = await toHit(stranger).allTextContents();
  await button(stranger, 'Play from here').click();
  await button(stranger, 'The same dice').click();
  await button(stranger, 'Start the new battle').click();
  await stranger.key('Shoot').click();
  await expect(toHit(stranger)).toHaveCount(0);
  await stranger.press('Space');
  await expect(toHit(stranger)).toHaveText(dice);

  // The GM makes it a different die.
  const other = dice[0] === '6' ? 1 : 6;
  await stranger.press('k');
  await page.getByRole('tab', { name: 'Dice' }).click();
  await button(stranger, /^Change: Ash to hit/)
    .last()
    .click();
  await button(stranger, `Face ${other}`).click();
  await expect(toHit(stranger).first()).toHaveText(String(other));
  await page.getByRole('tab', { name: 'Orders' }).click();
  await button(stranger, 'Copy round 1').click();
  await expect(button(stranger, 'Copied round 1')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`Ash to hit.*rolled ${other} .typed by the GM`),
  );

  await page.goto('#/battles');
  await expect(page.getByRole('listitem')).toHaveCount(2);
  expect(JSON.parse(await savedBy(button(stranger, 'Export Reds v Blues')))).toEqual(JSON.parse(file));
});

test.describe('from a sub-path of a static host', () => {
  const hosted = test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    baseURL: async ({}, use) => {
      const host = await openHost();
      await use(host.address);
      host.stop();
    },
  });

  hosted('a link and a saved page open at their moment, and hold no secret', async ({ player, stranger }, info) => {
    const { page } = player;
    await recordDuel(player);
    await page.goto(page.url().replace('/battle/', '/replay/'));
    await button(player, /^Go to: Ash walks/).click();
    for (const [text, readers] of [
      ['A trap waits here', 'The GM'],
      ['<b>Bold</b> of Ash', 'Everyone'],
    ]) {
      await button(player, 'Notes').click();
      await page.getByRole('textbox', { name: 'Note' }).fill(text);
      await button(player, readers).click();
      await button(player, /^Pin it here/).click();
      await expect(page.locator('.captions')).toContainText(text);
    }
    await expectAccessible(page, 'the viewer');
    await page.getByLabel('View as').selectOption('Blues');
    await expect(player.log).not.toContainText('A trap');
    await button(player, 'Share').click();
    await button(player, 'Everyone').click();
    const field = page.getByRole('textbox', { name: 'Link' });
    await expect(field).toHaveValue(/games\/hive\/#\/watch\//);
    const link = await field.inputValue();
    const saved = info.outputPath('replay.html');
    writeFileSync(saved, await savedBy(button(player, 'Save a web page')));
    await page.close();

    async function expectMoment() {
      await expectAshAt(stranger, 'E4');
      await expect(stranger.page.locator('.captions')).toContainText('<b>Bold</b> of Ash');
      await expect(stranger.log).not.toContainText('A trap');
      await expect(stranger.page.getByLabel('View as').getByRole('option')).toHaveText(['Everyone', 'Reds', 'Blues']);
    }
    await stranger.page.goto(link.slice(0, -200));
    await expect(stranger.page.getByRole('alert')).toContainText('cut short');
    await stranger.page.goto(link);
    await expectMoment();

    await stranger.page.goto('#/battles');
    await expect(stranger.page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
    await stranger.page.locator('input[type=file]').setInputFiles(saved);
    await expect(stranger.page.getByRole('listitem')).toContainText('Players’ copy');

    await stranger.page.context().setOffline(true);
    await stranger.page.goto(pathToFileURL(saved).href);
    await expectMoment();
    await button(stranger, 'Play').click();
    await expect(stranger.log.locator('.future')).toHaveCount(0);
  });
});
