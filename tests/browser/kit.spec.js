import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { fighter, stageThroughSetup, test } from './fixtures.js';
import { blues, reds, yard } from './yard.js';

const ASH = {
  ...fighter('Ash', ['Heavy stubber', 'Flamer', 'Frag grenade', 'Frag grenade', 'Smoke bomb', 'Detpack'], {
    i: 10,
    w: 20,
    bs: 6,
  }),
  gear: ['Medi-pack', 'Grav-chute'],
  skills: ['Medic', 'Hurl Opponent', 'True Grit', 'Barter'],
};
const sturdy = (name) => fighter(name, ['Autogun'], { w: 20 });

test('templates, a shared burst and a skill are used from the HUD, with odds for everyone at risk', async ({
  page,
  player,
}) => {
  await stageThroughSetup(player, {
    level: yard([['B4'], ['F3', 'F5']]),
    gangs: [reds(ASH), blues(sturdy('Bo'), sturdy('Bix'))],
    night: true,
  });
  const nextRound = async () => {
    while ((await player.active()).name !== 'Ash') await player.press('e');
  };
  const risks = player.odds.locator('.casualties tbody tr');
  await player.card.getByText('Barter').hover();
  await expect(player.hint).toContainText('does nothing in a skirmish');
  await player.press('0');
  await expect(page.getByRole('alert')).toContainText('No friend who can be treated');

  await player.key('Area').click();
  await player.odds.getByRole('button', { name: 'Frag grenade' }).click();
  await player.pointAtCell('C4');
  await expect(player.odds).toContainText('Your own side is under it');
  await player.pointAtCell('F4');
  // 3+ at night, and then BS 6's second chance: 2/3 + 1/3 x 1/6.
  await expect(player.odds.locator('.headline')).toHaveText('72%on target');
  await expect(player.odds.locator('.reasons')).toContainText('Night −1');
  await expect(risks).toHaveText([/^B\w+ \d\d%/, /^B\w+ \d\d%/, /^Ash on a miss\d%/]);
  await expectAccessible(page, 'a template');
  await expectTidyAtEverySize(page, 'a template');
  await player.settle();
  await player.pointAtCell('F4');
  await player.click();
  await player.settle();
  await expect(player.log).toContainText('Ash throws the frag grenade at F4');
  await expect(player.card.locator('.weapon', { hasText: 'Frag grenade' })).not.toContainText('2×');
  await player.press('e');
  await nextRound();

  await player.press('2');
  await player.odds.getByRole('button', { name: /^Heavy stubber, sustained/ }).click();
  await player.press('g');
  await expect(risks).toHaveCount(2);
  await expectTidyAtEverySize(page, 'a shared burst');
  await player.press('Space');
  await expect(player.log).toContainText('Ash shoots Bo');
  await expect(player.log).toContainText('Ash shoots Bix');
  await nextRound();

  await player.press('3');
  await player.odds.getByRole('button', { name: /^Charge: Hurl Opponent/ }).click();
  await player.press('Space');
  await player.press('1');
  await expect(player.log).toContainText('using Hurl Opponent');
});
