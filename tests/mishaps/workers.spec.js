import { expect } from '@playwright/test';
import { draft, fighter } from '../browser/fixtures.js';
import { bulletin, button, doomWorkers, FATES, test, trouble } from '../browser/sabotage.js';
import { ASH, BO, blues, duel, reds, yard } from '../browser/yard.js';
import { againstComputer, newGang, newMap, round, trainingDay } from './places.js';

/** Each starts a worker's job, and gives what shows once it is done. */
const JOBS = {
  async ai(player) {
    await againstComputer(player);
    await player.key('End turn').click();
    return round(player.page, 2);
  },
  async bake({ page }) {
    await page.goto('#/quick?seed=1&hotseat');
    return round(page, 1);
  },
  async review(player) {
    await againstComputer(player, { gangs: [reds(fighter('Ash', [], { i: 10 })), blues(BO)] });
    await player.page.keyboard.press('Escape');
    await button(player.page, /Retreat the gang/).click();
    await button(player.page, 'Retreat').click();
    await button(player.result, /Coach/).click();
    return player.result.locator('.review');
  },
  async fight({ page }) {
    await draft(page, { level: yard([['B4'], ['H4']]), gangs: [reds(ASH), blues(fighter('Pip', ['Autogun']))] });
    await button(page, /Is this fight fair/).click();
    return page.getByText('400 of 400 battles');
  },
  async finishing({ page }) {
    await trainingDay(page);
    await button(page.getByRole('dialog'), /Auto-resolve/).click();
    return page.locator('[aria-current][href*="tab=aftermath"]');
  },
  async findings({ page }) {
    await newMap(page, 'The Pit');
    return page.getByRole('heading', { name: /Connected and fair|Playable, with/ });
  },
  async odds({ page }) {
    await newGang(page, 'Sump Dogs');
    await button(page, /Ganger/)
      .first()
      .click();
    await page.getByRole('tab', { name: 'Compare' }).click();
    return page.getByRole('list', { name: 'Odds' }).getByRole('listitem').first();
  },
};

for (const [kind, start] of Object.entries(JOBS)) {
  for (const fate of Object.keys(FATES))
    test(`the ${kind} worker ${fate} once, and its job is done`, async ({ page, player }) => {
      await doomWorkers(page, kind, fate, 1);
      const done = await start(player);
      // A painter that is started early and fails to load is replaced before it has a job.
      if (kind !== 'bake' || FATES[fate])
        await expect(bulletin(page, /stopped/)).toContainText('started again', { timeout: 90_000 });
      await expect(done).toBeVisible({ timeout: 60_000 });
    });

  test(`the ${kind} worker never loads, and the player is told`, async ({ page, player }) => {
    await doomWorkers(page, kind, 'does not load');
    await start(player);
    await expect(page.getByText(/could not be started again/).first()).toBeVisible();
  });
}

test.describe('on several cores', () => {
  test.use({ cores: 4 });

  for (const kind of ['guide', 'figure']) {
    const expectPreviews = async (player) => {
      await player.pointAtCell('D6');
      await expect(player.cellPanel).toContainText(/D6walk.*%threat/, { timeout: 60_000 });
      await player.moveTo('D6');
      expect((await player.find('Ash')).cell).toBe('D6');
    };

    for (const fate of Object.keys(FATES))
      test(`the ${kind} worker ${fate} once, and play goes on`, async ({ page, player }) => {
        await doomWorkers(page, kind, fate, 1);
        const told = bulletin(page, /stopped/).waitFor({ timeout: 90_000 });
        await duel(player);
        await told;
        await expectPreviews(player);
      });

    test(`the ${kind} worker never loads, and the page does its work`, async ({ page, player }) => {
      await doomWorkers(page, kind, 'does not load');
      await duel(player);
      await expectPreviews(player);
    });
  }
});

test('the scenery painter is ended in mid-battle, and the view still turns', async ({ page, player }) => {
  await duel(player);
  const before = await player.find('Ash');
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(close));
  await page.keyboard.press('q');
  await expect.poll(async () => (await player.find('Ash')).x, { timeout: 60_000 }).not.toBe(before.x);
  await expect(bulletin(page, 'The scenery painter stopped')).toBeVisible();
  await expect(trouble(page)).toHaveCount(0);
});
