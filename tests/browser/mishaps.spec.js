// `npm run mishaps` goes through every mishap on every screen. These are the ones that CI has time for.
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { stage } from './fixtures.js';
import { importFiles } from './library.js';
import { bothCopies, breakOnce, bulletin, button, doomWorkers, refuseWrites, test, trouble } from './sabotage.js';
import { ASH, BO, blues, duel, reds, yard } from './yard.js';

test('a dead computer player and a fault in the page each offer the battle, and it goes on', async ({
  page,
  player,
}) => {
  const spare = await doomWorkers(page, 'ai', 'throws');
  const gangs = [reds(ASH), blues(BO)];
  await stage(player, { level: yard([['A4'], ['L4']]), gangs, controllers: ['Player', 'Normal AI'] });
  await player.key('End turn').click();
  await expect(trouble(page)).toContainText('The computer player stopped');
  await spare();
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: /^Round 2/ })).toBeVisible();
  await player.settle();

  await breakOnce(page, 'Document', 'createElementNS');
  await page.keyboard.press('Escape');
  await expect(trouble(page)).toContainText('Something went wrong');
  const { whole } = await bothCopies(button(page, 'Download the battle'));
  await expectAccessible(page, 'trouble');
  await page.goto('#/battles');
  await importFiles(page, { 'battle.json': whole });
  await expect(page.locator('.toast')).toContainText('You already have Reds v Blues');
});

test('what full storage refuses is told of, offered as a file, and outlasts a reload', async ({ page, player }) => {
  await duel(player);
  await refuseWrites(page);
  await player.key('End turn').click();
  const notice = bulletin(page, 'Not saved');
  await expect(notice).toContainText('storage is full');
  const { whole } = await bothCopies(button(notice, /^Download/));
  expect(whole.entries).toHaveLength(2);
  await expectAccessible(page, 'not saved');
  await button(notice, 'Carry on').click();
  await expect(button(page, /^Not saved/)).toBeVisible();
  expect(await page.locator('.labels').boundingBox()).toMatchObject({ y: 0 });
  await page.reload();
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  await expect(notice).toHaveCount(0);
});
