import { expect } from '@playwright/test';
import { test } from './fixtures.js';
import { duel } from './yard.js';

const CLIP = { x: 450, y: 200, width: 400, height: 250 };
/** A blank or flat picture compresses to far less. */
const PICTURE_BYTES = 20_000;

test('a lost WebGL context loses nothing, is explained, and the board comes back', async ({ page, player }) => {
  await page.addInitScript(() => {
    // Phaser says so too.
    const { warn } = console;
    console.warn = (...words) => /^WebGL.*context/i.test(words[0]) || warn(...words);
    // The game tells the player of this one.
    addEventListener('error', (event) => event.error?.title === 'The picture was lost' && event.preventDefault());
    if (location.hash) history.replaceState(null, '', `?renderer=webgl${location.hash}`);
  });
  await duel(player);
  const pictureBytes = async () => (await page.screenshot({ clip: CLIP })).length;
  const lose = () =>
    page.locator('.board canvas').evaluate((canvas) => {
      window.card = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      window.card.loseContext();
    });

  // Restored as soon as the player has been told.
  await lose();
  await page.waitForFunction(
    () => document.body.textContent.includes('The board will be back') && !window.card.restoreContext(),
  );
  await expect(page.getByText('The board is back')).toBeVisible();
  await expect.poll(pictureBytes).toBeGreaterThan(PICTURE_BYTES);
  await player.moveTo('C4');

  // Never restored.
  await lose();
  await page.getByRole('button', { name: 'Draw it again' }).click({ timeout: 60_000 });
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('C4');
  await expect.poll(pictureBytes).toBeGreaterThan(PICTURE_BYTES);
});
