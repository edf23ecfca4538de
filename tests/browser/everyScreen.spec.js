import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { test } from './fixtures.js';
import { resize } from './window.js';
import { duel } from './yard.js';

// A still board leaves the processor to the audits.
test.use({ hasTouch: true });

async function audit(page, screen) {
  await expectAccessible(page, screen);
  await expectTidyAtEverySize(page, screen);
}

test('every page is accessible, and tidy at every size', async ({ page, player }) => {
  await page.goto('#/learn');
  await page.locator('.lesson').waitFor();
  await audit(page, 'a lesson');
  for (const [address, landmark] of [
    ['#/battles', 'Battles and replays'],
    ['#/setup', /battle/i],
    ['#/settings', 'Settings'],
    ['#/rules', 'The game in two minutes'],
    ['#/nowhere', 'Trouble'],
    ['#/', 'Ulysses'],
  ]) {
    await player.page.goto(address);
    await expect(page.getByRole('heading', { name: landmark }).first()).toBeVisible();
    await audit(page, address);
  }
});

for (const [device, viewport] of [
  ['a laptop', { width: 1366, height: 768 }],
  ['a phone', { width: 390, height: 844 }],
]) {
  test(`every panel of a battle is accessible on ${device}`, async ({ page, player }) => {
    await resize(page, viewport);
    // The sizes need going through only once.
    const check = device === 'a phone' ? audit : expectAccessible;
    await duel(player, undefined, 'By hand');
    await check(page, 'deployment');
    await player.press('Enter');
    for (const [screen, keys, shows] of [
      ['a move', ['Enter', 't', 'ArrowRight'], player.cellPanel],
      ['a card', ['t', 'i'], player.card],
      ['a shot', ['2'], player.odds],
      ['a charge', ['3'], player.odds.locator('.corners')],
      ['overwatch', ['Enter'], player.overwatch],
      ['the log', ['1', 'l'], player.log],
      ['the menu', ['l', 'Escape'], page.getByRole('dialog')],
    ]) {
      for (const key of keys) await player.press(key);
      await expect(shows).toBeVisible();
      await check(page, screen);
    }
    await page.getByRole('button', { name: 'Retreat the gang' }).click();
    await page.getByRole('button', { name: 'Retreat', exact: true }).click();
    await expect(player.result).toBeVisible();
    await check(page, 'the result');
  });
}
