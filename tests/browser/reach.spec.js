import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { BO, blues, reds, yard } from './yard.js';

test('under Malice, a walk and a blow from 2 cells are one choice on the HUD', async ({ player }) => {
  await stage(player, {
    level: yard([['B6'], ['G6']]),
    gangs: [{ ...reds(fighter('Ash', ['Poleaxe'], { i: 10 })), books: ['malice'] }, blues(BO)],
  });
  await player.targets.first().click();
  await player.odds.getByRole('button', { name: /^Reach/ }).click();
  await expect(player.odds).toContainText('Bo cannot reach back');
  await player.odds.locator('.confirm').click();
  await expect(player.spoken).toContainText('Ash fights Bo');
  expect((await player.find('Ash')).cell).toMatch(/^E/);
});
