import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

test('a pack outlasts a reload, and its gang fights under a book that is fetched when switched on', async ({
  page,
}) => {
  const books = page.getByRole('region', { name: 'Books' });
  const lever = (name) => books.getByRole('switch', { name });
  await page.goto('#/setup');
  await books.locator('input[type=file]').setInputFiles('docs/example-pack.json');
  await expect(books.getByRole('status')).toContainText('Loaded the pack Sump Trade');

  const fetched = [];
  page.on('request', (request) => /\/book-[^/]+\.js$/.test(request.url()) && fetched.push(request.url()));
  await page.reload();
  await expect(lever('Sump Trade')).toBeChecked();
  await page.getByRole('combobox', { name: 'Gang' }).first().selectOption('Sump Dogs');
  await expect(books).toContainText('Comes with Sump Dogs');
  expect(fetched).toEqual([]);
  await lever('Malice').click();
  await lever('Necro').click();
  const clash = books.getByRole('group', { name: 'Throwing range' });
  await clash.getByRole('button', { name: 'Necro' }).click();
  await expect(books).toContainText('Necro ’99, then Malice');
  expect(fetched).toHaveLength(2);
  await expectAccessible(page, 'set-up with books');

  await page.getByRole('button', { name: 'Start battle' }).click();
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText(/Necro ’99\s+Malice.*Sump Dogs/);
});
