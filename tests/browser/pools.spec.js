import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { BO, blues, reds, yard } from './yard.js';

test('under Dark Millennium, the HUD works out damage, counts rounds and shows plasma recharging', async ({
  player,
}) => {
  await stage(player, {
    level: yard([['B6'], ['G6']]),
    gangs: [
      { ...reds(fighter('Ash', ['Plasma pistol'], { i: 10 })), books: ['dark-millennium'] },
      blues({ ...BO, armour: 'Mesh armour' }),
    ],
  });
  await expect(player.card.getByRole('img', { name: '30 rounds left' })).toBeVisible();
  await player.targets.first().click();
  await player.odds.getByRole('button', { name: /^(Plain|Plasma pistol \d)/ }).click();
  await expect(player.odds.locator('.reasons')).toContainText(/Pistol at close range\s*\+1.*Points of damage\s*D6\+1/);
  await player.odds.locator('.confirm').click();
  await expect(player.card).toContainText('The plasma pistol is still too hot to fire');
});
