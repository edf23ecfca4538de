import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { fighter, stageThroughSetup, test } from './fixtures.js';

test('the result tells who did what and how the dice ran, and leads to the write-up and the replay', async ({
  page,
  player,
}) => {
  await stageThroughSetup(player, {
    level: { deployment: [['A1'], ['F1']], storeys: [['. . . . . . ']] },
    gangs: [
      { name: 'Reds', fighters: [fighter('Ann', ['Meltagun'], { i: 10, bs: 8, w: 9 })] },
      { name: 'Blues', fighters: [fighter('Bo', [])] },
    ],
    controllers: ['Normal', 'Normal'],
  });
  const button = (name) => player.result.getByRole('button', { name });
  await button('Luck').click();
  await expect(page.getByRole('table', { name: /^Reds/ }).getByRole('row', { name: /^To hit/ })).toContainText(
    '1 of 1 hit',
  );
  await expectAccessible(page, 'luck');

  await button('Write it up').click();
  await expect(page.getByRole('dialog').last()).toContainText('meltagun');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);

  const replay = await player.result.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
  await button('Who did what').click();
  await expect(page.getByRole('rowheader', { name: /^Ann/ })).toContainText('Took down Bo.');
  await button("Round 1: shot by Ann's meltagun").click();
  await expect(page).toHaveTitle(/^Replay/);
  expect(page.url()).toContain(`${replay}?at=`);
  await expect(player.log).toContainText('Out of Action');
});
