import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';

// With a core to spare, the next views are baked ahead of a turn.
test.use({ cores: 2 });

const OPEN = '. '.repeat(10);
const duel = (player) =>
  stage(player, {
    level: { deployment: [['D3'], ['J5']], storeys: [[OPEN, OPEN, OPEN, OPEN, OPEN, '~ '.repeat(10)]] },
    gangs: [
      { name: 'Reds', fighters: [fighter('Ash', ['Lasgun'], { i: 10 })] },
      { name: 'Blues', fighters: [fighter('Bo', ['Autogun'])] },
    ],
  });

/** Where Bo's feet are from Ash's, in half tiles across and down the screen. */
async function bearing(player) {
  const [ash, bo] = [await player.find('Ash'), await player.find('Bo')];
  return [Math.round((bo.x - ash.x) / 48 / ash.zoom), Math.round((bo.y - ash.y) / 24 / ash.zoom)];
}

test('after a turn, a click goes to the cell that it looks like', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await duel(player);
  expect(await bearing(player)).toEqual([4, 8]);

  await page.getByRole('button', { name: 'Turn the view right' }).click();
  await expect.poll(() => bearing(player)).toEqual([-8, 4]);
  await expect(page.locator('.board canvas')).toHaveCount(1);
  // Two cells down and to the left of Ash was D5, and is now F3.
  await player.pointAt(async () => {
    const { x, y, zoom } = await player.find('Ash');
    return { x: x - 96 * zoom, y: y + 48 * zoom };
  });
  await player.click();
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('F3');

  await page.getByRole('button', { name: 'Turn the view left' }).click({ clickCount: 3 });
  await expect.poll(() => bearing(player)).toEqual([-2, -6]);
});

test('sludge flows, unless motion is reduced', async ({ page, player }) => {
  await duel(player);
  const { x, y, zoom } = await player.find('Ash');
  const clip = { x: x - 144 * zoom - 12, y: y + 72 * zoom + 6, width: 24, height: 12 };
  const moves = async () => {
    const before = await page.screenshot({ clip });
    await page.waitForTimeout(300);
    return !before.equals(await page.screenshot({ clip }));
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moves).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(moves).toBe(true);
});
