import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { ASH, BO, blues, duel, reds, yard } from './yard.js';

test('by keyboard alone, fighters deploy, change weapons, move, shoot, charge and answer', async ({ page, player }) => {
  const gangs = [reds(ASH, fighter('Al', [])), blues(BO)];
  await stage(player, { level: yard([['A4', 'A5', 'B4:B5'], ['H4']]), gangs, deployment: 'By hand' });
  const status = page.getByRole('status');
  await player.press('Tab');
  await expect(status).toContainText('Al has the move');
  await player.press('Tab');
  const start = (await player.find('Ash')).cell;
  const across = start.startsWith('A') ? 'ArrowRight' : 'ArrowLeft';
  await player.press(across, 'Enter');
  expect((await player.find('Ash')).cell).toBe(`${start.startsWith('A') ? 'B' : 'A'}${start[1]}`);
  await player.press('Enter');
  await player.press('Enter');

  await player.press('x');
  await player.press('Enter');
  await expect(player.spoken).toContainText('Ash readies sword and laspistol');
  await player.press('ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(status).toContainText(/walk 2.5. <?\d+% to be taken down there/);
  const [cell] = (await status.textContent()).split(',');
  await player.press('Enter');
  expect((await player.find('Ash')).cell).toBe(cell);

  await player.press('3', 'Enter');
  await expect(status).toContainText('Ash charges Bo');
  await player.press('2');
  await expect(player.spoken).toContainText(/Bo fires overwatch at Ash.*Rolls [1-6]/);
});

test('the keyboard inspects anyone, reaches the explanations, and finds its way back', async ({ page, player }) => {
  await duel(player);
  await player.press('i', 'i');
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  await player.press('h');
  await expect(player.hint).toContainText(/armour/i);
  await player.press('Tab', 'Tab', 'Tab');
  await expect(player.hint).toContainText('Weapon Skill');
  await player.press('Escape', 'Escape');
  await expect(player.card.getByRole('heading')).toHaveText('Ash');
  await player.press('2', 'Enter');
  await expect(player.spoken).toContainText('Ash shoots');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the cursor keys go the same way on the screen however the view is turned', async ({ player }) => {
  await duel(player, [['E4'], ['L7']]);
  await player.press('ArrowRight');
  await expect(player.cellPanel.getByRole('heading', { level: 2 })).toHaveText('F4');
  await player.press('Escape', 'r');
  await expect(async () => {
    await player.press('ArrowRight');
    const name = await player.cellPanel.getByRole('heading', { level: 2 }).textContent();
    await player.press('Escape');
    expect(name).toBe('E3');
  }).toPass();
});
