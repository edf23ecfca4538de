import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

const POST = `Territories: Drinking Hole (North Cirset), 2x Slag, Moon base
Bank: 210

Player: Ann
Thrones: 45

Name: Sable
XP: 143
Weapons: chainsword
Injuries: chest wound, smashed leg
WS 4 BS 3 S 3 T 3 W 2 I 4 A 2 Ld 8`;

test('a GM founds a campaign from a pasted game and a new player, across a reload', async ({ player: { page } }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('#/campaigns/new');
  await button('Run it as GM').click();
  await expect(button('Begin ›')).toHaveAttribute('aria-disabled', 'true');

  await button('Paste a game under way').click();
  await page.getByLabel('Forum post').fill(POST);
  await expect(page.getByText('"Moon base" is no territory that the game knows')).toBeVisible();
  await button('Smashed right leg').click();
  await button('Add 1 fighter').click();

  await button('+ Player').click();
  await page.getByLabel('Player’s name').last().fill('Bo');
  const bo = page.getByRole('region', { name: 'Bo’s fighters' });
  await bo.getByRole('button', { name: '+ Hire' }).click();
  await page.getByRole('button', { name: /^Hire Ganger for/ }).click();
  await page.getByRole('button', { name: /^Buy Autogun/ }).click();
  await button('Done').click();

  await page.reload();
  await expect(bo).toContainText('Left over 360');
  await expect(button('Remove Smashed right leg from Sable')).toBeVisible();
  await button('Throne City').click();
  await expect(page.getByText('Throne City belongs to the Bloody Fang.')).toBeVisible();
  await expect(page.getByText('2 players with 2 survivors, at home in North Cirset.')).toBeVisible();
  await expectAccessible(page, 'a new campaign');

  await button('Begin ›').click();
  await expect(page).toHaveURL(/#\/campaign\/\w+/);
  await expect(page.locator('.hub-bar')).toContainText('210');
});
