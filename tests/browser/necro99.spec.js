import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { blues, reds, yard } from './yard.js';

test('under Necro ’99 a spray shows each victim’s odds, and pins them', async ({ player }) => {
  const gunner = fighter('Ash', ['Autogun'], { bs: 5, i: 10 });
  const mob = ['Bo', 'Cy'].map((name) => fighter(name, ['Knife'], { w: 6 }));
  const gangs = [{ ...reds(gunner), books: ['necro-99'] }, blues(...mob)];
  await stage(player, { level: yard([['B6'], ['G5', 'G7']]), gangs });
  await player.targets.first().click();
  await player.odds.getByRole('button', { name: /spray/i }).click();
  await expect(player.odds.getByRole('row')).toHaveText([/pin$/, /97%$/, /97%$/]);
  await player.odds.getByRole('button', { name: /^Fire/ }).click();
  await expect(player.log).toContainText(/is pinned[\s\S]*is pinned/);
});
