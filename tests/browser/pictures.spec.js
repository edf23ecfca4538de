import { expect } from '@playwright/test';
import { fighter, test } from './fixtures.js';

const isPainted = (picture) => picture.evaluate((canvas) => canvas.toDataURL() !== canvas.cloneNode().toDataURL());

test('a long page paints its pictures as they are scrolled to, and all of them for printing', async ({
  page,
  player: _,
}) => {
  const fighters = Array.from({ length: 30 }, (_, place) => fighter(`Hand ${place}`, ['Knife']));
  const buffer = Buffer.from(JSON.stringify({ format: 'hive-ulysses-gang', version: 1, name: 'Mob', fighters }));
  await page.goto('#/gangs');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'mob.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Print cards for Mob' }).click();
  const [first, middle, last] = [0, 15, 29].map((place) =>
    page.locator('.fighter-sheet').nth(place).locator('canvas').first(),
  );

  await expect.poll(() => isPainted(first)).toBe(true);
  expect([await isPainted(middle), await isPainted(last)]).toEqual([false, false]);
  await last.evaluate((canvas) => canvas.scrollIntoView());
  await expect.poll(() => isPainted(last)).toBe(true);
  expect(await isPainted(middle)).toBe(false);
  await page.pdf({ pageRanges: '1' });
  expect(await isPainted(middle)).toBe(true);
});
