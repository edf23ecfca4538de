import { expect } from '@playwright/test';
import { fingersOf } from './fingers.js';
import { test } from './fixtures.js';
import { duel } from './yard.js';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('by touch alone, a tap previews and a second commits a move, a shot and a charge', async ({ player }) => {
  await duel(player);
  const fingers = await fingersOf(player);
  await fingers.tapCell('D5');
  await expect(player.cellPanel).toContainText('D5');
  await fingers.tapCell('D3');
  await expect(player.cellPanel).toContainText('D3');
  expect((await player.find('Ash')).cell).toBe('B4');
  await fingers.tapCell('D3');
  expect((await player.find('Ash')).cell).toBe('D3');

  await fingers.tapFighter('Bo');
  await expect(player.odds).toContainText('to hurt');
  await player.odds.getByRole('button', { name: 'Lasgun, single shot' }).tap();
  await expect(player.spoken).not.toContainText('Ash shoots');
  await fingers.tapFighter('Bo');
  await expect(player.spoken).toContainText('Ash shoots');

  await player.key('Charge').tap();
  await player.odds.locator('.confirm').tap();
  await player.overwatch.getByRole('button', { name: 'Hold fire' }).tap();
  await expect(player.spoken).toContainText('Bo fights Ash');
});

test('fingers pan and pinch without giving an order, and a long press explains', async ({ page, player }) => {
  await duel(player);
  const fingers = await fingersOf(player);
  const before = await player.find('Ash');
  await fingers.slide([
    { x: 150, y: 300 },
    { x: 190, y: 300 },
  ]);
  expect((await player.find('Ash')).x - before.x).toBeCloseTo(40, -1);
  await fingers.slide(
    [
      { x: 150, y: 300 },
      { x: 125, y: 300 },
    ],
    [
      { x: 250, y: 300 },
      { x: 275, y: 300 },
    ],
  );
  const after = await player.find('Ash');
  expect(after.zoom / before.zoom).toBeCloseTo(1.5, 1);
  expect(after.cell).toBe(before.cell);
  await expect(player.cellPanel).toHaveCount(0);

  await fingers.hold(player.key('End turn'), player.hint);
  await expect(player.hint).toContainText("Finish this fighter's activation");
  expect((await player.active()).name).toBe('Ash');

  await fingers.holdFighter('Bo', player.card);
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  await fingers.hold(player.card.getByText('bs', { exact: true }), player.hint.getByText(/^Ballistic Skill/));
  await expect(player.hint).toContainText('4+');
  await page.getByRole('button', { name: 'Close the card' }).tap();
  await expect(player.card).toBeHidden();
});
