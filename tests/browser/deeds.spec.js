import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { draft, fighter, test } from './fixtures.js';
import { blues, reds } from './yard.js';

const BIKE = { ...fighter('Hog', ['Ram'], { s: 2 }), skills: ['Bike'], look: { species: 'bike' } };

test('a raider rams the guard, takes the loot, boards again and drives it home', async ({ page, player }) => {
  const level = {
    deployment: [['B4:B5'], ['J4']],
    objectives: { stash: ['G7', 'A1', 'C1', 'E1', 'G1'] },
    storeys: [Array(7).fill('. '.repeat(11))],
  };
  await draft(page, { level, gangs: [reds(fighter('Ash', [], { i: 10 }), BIKE), blues(fighter('Bo', [], { w: 9 }))] });
  await page.getByRole('button', { name: /^Raid/ }).click();
  await page.getByRole('button', { name: 'Start battle' }).click();
  await player.settle();
  async function onTurnOf(name) {
    while ((await player.active()).name !== name) await player.press('e');
  }
  async function pickAndCommit(preview) {
    await expect(player.odds).toContainText(preview);
    await player.click();
    await player.odds.locator('.confirm').waitFor();
    await player.click();
    await player.settle();
  }
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Loot home 0/1');

  await onTurnOf('Hog');
  await player.pointAtFighter('Bo');
  await pickAndCommit(/Drive [\d.]+ to I\d first/);
  await expect(player.log).toContainText('Hog rams Bo');

  await onTurnOf('Ash');
  await player.pointAtCell('G7');
  await expectAccessible(page, 'a deed');
  await pickAndCommit('Pick up the loot at G7');

  await onTurnOf('Ash');
  await player.pointAtCell((await player.find('Hog')).cell);
  await pickAndCommit('Board Hog');

  await onTurnOf('Hog');
  await player.pointAtCell('B4');
  await expect(player.cellPanel).toContainText('Gets the loot home');
  await player.click();
  await expect(player.result).toContainText('They got the loot home');
});
