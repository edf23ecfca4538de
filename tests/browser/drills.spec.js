import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { test } from './fixtures.js';

test('a drill is failed, shown, passed and remembered, and is not saved as a battle', async ({ page, player }) => {
  const { result } = player;
  const card = page.getByRole('link', { name: /Round the side/ });
  const choose = async (name) => {
    await result.getByRole('button', { name }).click();
    await player.settle();
  };
  await page.goto('#/');
  await page.getByRole('link', { name: /^Drills/ }).click();
  await card.click();
  await player.settle();
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('40% or more');
  await player.key('Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('Cover only faces one way');
  await expectTidyAtEverySize(page, 'a drill');

  await player.press('2', 'Enter');
  await player.press('e');
  await expect(result).toContainText('Not yet');
  await expect(result).toContainText('(short range, heavy cover) was 21% to hurt Rasp');
  await expectAccessible(page, 'a drill’s result');

  await choose('Show me');
  await player.press('Enter');
  await player.press('Enter');
  await expect(result).toContainText('Play it yourself to pass');

  await choose('Try again');
  await player.moveTo('H4');
  await player.attack();
  await expect(result.getByRole('heading')).toHaveText('Passed');

  await page.goBack();
  await page.reload();
  await expect(card).toContainText('Passed');
  await expect(page.getByText('1 of 8 passed')).toBeVisible();
  await expectAccessible(page, 'the drills');
  await page.goto('#/battles');
  await expect(page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
});

test('a watch is warned of if it misses the enemy’s route, and the route stays in view', async ({ page, player }) => {
  const warning = page.getByText('would never fire');
  await page.goto('#/drills/watch');
  await player.settle();
  await player.press('4');
  await expect(warning).toBeVisible();
  await player.press('1');
  await player.moveTo('F4');
  await player.press('e');
  await player.press('4');
  await expect(page.getByText('If Rasp enters a blue cell')).toBeVisible();
  await expect(warning).toBeHidden();
  const [end, bar] = [await page.locator('.on-route').last().boundingBox(), await player.key('Watch').boundingBox()];
  expect(end.y).toBeLessThan(bar.y - 20);
});
