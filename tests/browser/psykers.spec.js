import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { BO, blues, reds, yard } from './yard.js';

test('a psyker sees the odds of a power through a rival’s dispel, and calls on it', async ({ player }) => {
  const psyker = (file) => ({ ...file, skills: ['Doom-bolt'] });
  await stage(player, {
    level: yard([['B6'], ['G6']]),
    gangs: [
      { ...reds(psyker(fighter('Ash', [], { i: 10 }))), books: ['dark-millennium'] },
      { ...blues(psyker(BO)), books: ['dark-millennium'] },
    ],
  });
  await player.key('Ability').click();
  await expect(player.odds).toContainText('Bo dispels, on 4+');
  await expect(player.odds).toContainText('29%');
  await player.odds.locator('.confirm').click();
  await expect(player.spoken).toContainText('Ash makes a psychic test');
});
