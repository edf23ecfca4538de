import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('the menu comes without the rules, and a screen that cannot be fetched says so', async ({ page }) => {
  await page.route('**/assets/screens-*', (route) => route.abort());
  await page.goto('');
  await page.getByRole('link', { name: /^Settings/ }).click();
  await expect(page.getByRole('alert')).toContainText('Part of the game could not be fetched');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
});

test('a battle whose board cannot be fetched says so, and opens after a reload', async ({ page }) => {
  await page.route('**/assets/stage-*', (route) => route.abort());
  await page.goto('#/quick?seed=1&hotseat');
  await expect(page.getByRole('alert')).toContainText('Part of the game could not be fetched');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('button', { name: 'End turn' })).toBeVisible();
});

test('a page whose script never comes says what to do', async ({ page }) => {
  await page.route('**/assets/*.{js,css}', (route) => route.abort());
  await page.goto('');
  await expect(page.getByRole('status')).toContainText('check your connection');
});

test.describe('on a large machine', () => {
  test.use({ cores: 4 });

  test('two workers paint the first screenful, and one is kept', async ({ page, player }) => {
    const painters = [];
    page.on('worker', (worker) => worker.url().includes('bake.worker') && painters.push(worker));
    await page.goto('#/quick?seed=1&hotseat');
    await player.settle();
    expect(painters).toHaveLength(2);
    await expect.poll(() => page.workers().filter((worker) => painters.includes(worker))).toHaveLength(1);
    await expect(page.locator('.unstarted')).toHaveCount(0);
  });
});

test('the computer’s worker loads a book from the page’s own files', async ({ page, player }) => {
  await page.goto('#/quick?seed=1&books=malice&gangs=sappers,pit-fighters&watch');
  await expect(player.log).toContainText(/runs|walks|moves/);
  await expect(page.getByRole('alert').filter({ hasText: 'stopped' })).toHaveCount(0);
});
