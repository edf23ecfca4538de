import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { test } from './fixtures.js';

const file = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });

test('a file that is nested too deeply, and a small file of a vast picture, are refused with the limit', async ({
  page,
}) => {
  await page.goto('#/maps');
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles(file('deep.json', 'application/json', '['.repeat(1e6)));
  await expect(page.getByText('deep.json: the brackets are nested over the limit of 200 deep')).toBeVisible();

  const size = { width: 2, height: 2 };
  const layers = [{ type: 'tilelayer', ...size, data: [1, 1, 1, 1] }];
  const map = { orientation: 'orthogonal', ...size, tilewidth: 8, tileheight: 8, layers };
  const picture = (side) =>
    encode({ width: side, height: side, depth: 1, channels: 1, data: new Uint8Array((side * side) / 8) });
  await picker.setInputFiles([
    file('yard.tmj', 'application/json', JSON.stringify(map)),
    file('small.png', 'image/png', picture(16)),
    file('vast.png', 'image/png', picture(8400)),
  ]);
  await expect(page.getByRole('alert').filter({ hasText: 'png' })).toHaveText(
    /^vast.png: the picture is over the limit of 70 million pixels\W*$/,
  );
});
