import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

test('a Tiled map is drawn on by mouse and keys, outlasts a reload, and is fought on', async ({ page, player }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const [board, checks] = [page.getByRole('application'), page.getByRole('region', { name: 'Checks' })];
  const data = Array.from({ length: 70 * 7 }, (_, cell) => (cell % 70 === 3 ? 2 : 1));
  const size = { width: 70, height: 7 };
  const map = {
    orientation: 'orthogonal',
    ...size,
    tilewidth: 8,
    tileheight: 8,
    layers: [{ type: 'tilelayer', ...size, data }],
  };
  await page.goto('#/maps');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'canal.tmj', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(map)) });
  await button('Tile 2: Deck plate').click();
  await button('Sludge').click();
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('7');
  await button('Open in the editor').click();

  // The plan's middle cell is at the middle of the board.
  await button('Plan').click();
  await button('Line').click();
  const { x, y, width, height } = await board.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(page.locator('.readout')).toContainText('D4 Sludge');
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y);
  await page.mouse.up();
  for (const key of [...Array(4).fill('ArrowDown'), 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await board.press(key);
  await checks.getByRole('button', { name: /^No path joins/ }).click();
  await button('Test play').click();
  await expect(page.getByText(/^This map cannot be played yet/)).toBeVisible();
  await expectAccessible(page, 'the map editor');
  await page.keyboard.press('Control+z');
  await page.reload();

  await button('Test play').click();
  await player.settle();
  await expect(page.getByRole('heading', { name: /^Round 1 of/ })).toBeVisible();
  await player.takeStep(3);
  await player.settle();
  await page.goBack();
  await board.press('ArrowUp');
  await expect(page.locator('.readout')).toContainText('D3 Sludge · Wall');
});
