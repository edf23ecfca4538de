import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

const button = (page, name) => page.getByRole('button', { name });
const date = (page) => page.getByRole('timer', { name: 'Date' });

async function endDay(page, day) {
  await button(page, 'End day').click();
  await expect(date(page)).toContainText(`Day ${day}`);
}

/** Runs in the page. A slot's row is written before the state, so this breaks a save half-way. */
function fillTheDisk() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === 'states') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, given);
  };
}

test('a stale tab overwrites nothing, and a failed save keeps the last good one and offers a file', async ({
  page,
  context,
  player: _,
}) => {
  await page.goto('#/campaigns/quick?seed=1');
  await page.getByRole('link', { name: 'Week', exact: true }).click();
  await button(page, /^Suggest/).click();
  await expect(button(page, 'Undo')).toBeEnabled();

  const other = await context.newPage();
  for (const tab of [page, other])
    await tab.addLocatorHandler(tab.locator('.news-dialog'), (news) => news.evaluate((dialog) => dialog.close()));
  await other.goto(page.url());
  await endDay(other, 2);
  await button(page, 'End day').click();
  await expect(page.getByText(/moved on in another tab, so that was not done/)).toBeVisible();
  await expect(date(page)).toContainText('Day 2');

  await page.evaluate(fillTheDisk);
  await endDay(page, 3);
  await expect(page.getByRole('alert')).toContainText('Not saved. The browser’s storage is full');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export to a file').click();
  const buffer = readFileSync(await (await downloading).path());

  await other.getByRole('link', { name: 'Campaigns' }).click();
  await other.locator('input[type=file]').setInputFiles({ name: 'c.json', mimeType: 'application/json', buffer });
  await expect(other.locator('.campaign-card')).toContainText(['Week 1, day 3', 'Week 1, day 2']);
  await expectAccessible(other, 'campaigns');
});
