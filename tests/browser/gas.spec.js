import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { blues, reds, yard } from './yard.js';

test('a gas grenade shows its odds, chokes its victim and leaves a cloud', async ({ player }) => {
  const thrower = fighter('Ash', ['Knife', 'Choke gas'], { bs: 5, i: 10 });
  await stage(player, {
    level: yard([['B6'], ['H6']]),
    gangs: [{ ...reds(thrower), books: ['dark-millennium'] }, blues(fighter('Bo', ['Knife']))],
  });
  await player.targets.first().click();
  await player.odds.getByRole('button', { name: /Choke gas/ }).click();
  await expect(player.odds).toContainText(/%\s*to choke/);
  await player.odds.locator('.confirm').click();
  await expect(player.log).toContainText(/Choke gas rises at H6[\s\S]*Bo is choked/);
});
