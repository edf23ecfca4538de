import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './fixtures.js';

const scene = (page) => page.locator('.backdrop canvas');

test('a newcomer is offered the lesson first, over a fight that is neither saved nor left running', async ({
  page,
  player: _,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('#/');
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.primary:focus')).toContainText('Learn to play');

  // Leave while the scene is still loading.
  await expect(scene(page)).toBeAttached();
  await page.getByRole('link', { name: /^Rules/ }).click();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.goBack();
  await expect(scene(page)).toHaveCSS('opacity', '1', { timeout: 60_000 });
  const picture = () => scene(page).evaluate((canvas) => canvas.toDataURL('image/jpeg', 0.1));
  await expect.poll(picture).not.toBe(await picture());
  await page.getByRole('link', { name: /^Rules/ }).click();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.goto('#/battles');
  await expect(page.getByText(/^No battles/)).toBeVisible();
});

test('with reduced motion the title is a still picture, and it passes axe', async ({ page, player: _ }) => {
  await page.addInitScript(() =>
    localStorage.setItem('hive-ulysses-settings', JSON.stringify({ taught: true, motion: 'reduced' })),
  );
  await page.goto('#/');
  await expect(page.locator('.primary')).toContainText('Quick battle');
  await expect(page.locator('.still')).toBeVisible({ timeout: 60_000 });
  await expect(scene(page)).toHaveCount(1);
  await expect.poll(() => page.workers().length).toBe(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
