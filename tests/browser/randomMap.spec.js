import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('a random map is chosen, rolled again by keyboard, and kept while another is tried', async ({
  player: { page },
}) => {
  await page.goto('#/setup');
  const [card, chosen] = [page.getByRole('button', { name: /^Random map/ }), page.locator('.chosen-map')];
  await card.click();
  await expect(card).toHaveAccessibleName(/Roll again/);
  const first = await chosen.textContent();
  await page.keyboard.press('Enter');
  await expect(chosen).not.toHaveText(first);
  const second = await chosen.textContent();
  await page.getByRole('button', { name: 'Hab Stack' }).click();
  await expect(card).toHaveAttribute('aria-pressed', 'false');
  await card.click();
  await expect(chosen).toHaveText(second);
});
