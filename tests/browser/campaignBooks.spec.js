import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('a campaign is founded under two books, and the worker fights its contract', async ({ page, player: _ }) => {
  const button = (name) => page.getByRole('button', { name }).first();
  await page.goto('#/campaigns/new');
  await page.getByRole('textbox', { name: 'Seed' }).fill('books');
  for (const name of ['Dark Millennium', 'Malice']) {
    await page.getByRole('switch', { name }).click();
    await expect(page.getByRole('switch', { name })).toBeChecked();
  }
  await button(/^Begin/).click();
  await page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name: 'Market' }).click();
  await button(/^Contracts/).click();
  await button(/See the terms/).click();
  await button('Nobody').click();
  await button(/^Vex/).click();
  await button('Take it').click();
  await expect(page.getByRole('log', { name: 'The latest deal' })).toContainText('Vex settles on');
  await button('Auto-resolve').click();
  await expect(page).toHaveURL(/tab=aftermath/);
});
