import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

/** A GM's new campaign, with money in the bank, a half-blind Vex and a captive on each side. */
async function openHardTimes(page) {
  await page.goto('#/campaigns/quick?seed=market&gm');
  await page.getByRole('button', { name: 'Saved' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export to a file' }).click();
  const file = JSON.parse(readFileSync(await (await downloading).path()));
  const { gangs, members, accounts, ledger } = file;
  const own = gangs.at(-1).id;
  const who = (name) => members.findLast(({ sheet }) => sheet.name === name);
  const foe = members.find(({ sheet }) => !sheet.leader);
  const chain = (member, by, ransom) =>
    Object.assign(member, { fate: 'captive', captivity: { by, since: 0, ransom, mine: null } });
  chain(who('Pip'), foe.gang, 60);
  chain(foe, own, null).sheet.name = 'Stooge';
  who('Vex').scars = ['left-eye-blinded'];
  ledger.push({ day: 0, from: null, to: own, amount: 500 - (accounts[own] ?? 0), why: 'Windfall' });
  accounts[own] = 500;
  await page.goto('#/campaigns');
  const buffer = Buffer.from(JSON.stringify({ ...file, name: 'Hard times' }));
  await page.locator('input[type=file]').setInputFiles({ name: 'c.json', mimeType: 'application/json', buffer });
  await page.locator('.campaign-card', { hasText: 'Hard times' }).getByRole('link').first().click();
}

test('a gang is kitted out, ransomed and sent to town, and the ledger has each throne', async ({ page, player: _ }) => {
  const button = (name, within = page) => within.getByRole('button', { name });
  const tab = (name) => page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name }).click();
  const list = (name) => page.getByRole('list', { name });
  const [dialog, deal] = [page.getByRole('dialog'), page.getByRole('log', { name: 'The latest deal' })];
  const fighter = page.getByRole('region', { name: 'Fighter' });
  await openHardTimes(page);

  await test.step('kit goes through the stash, and a name must be free', async () => {
    await tab('Gang');
    await expect(list('Injuries and ailments')).toContainText('Blind left eye');
    await button('Stash Chainsword').click();
    await button(/^Deacon/).click();
    await button('Give Chainsword').click();
    await expect(list('Weapons')).toContainText('Chainsword');
    await button('Name and look').click();
    await dialog.getByLabel('Name').fill('vex');
    await expect(dialog).toContainText('The gang has already had a vex.');
    await dialog.getByLabel('Name').fill('Parson');
    await button('Keep').click();
    await expect(dialog).toBeHidden();
    await expect(fighter.getByRole('heading', { level: 2 })).toHaveText('Parson');
    await expectAccessible(page, 'the gang');
  });

  await test.step('captives are ransomed and let go', async () => {
    await button(/^Captives/).click();
    await button('Pay the ransom').click();
    await expect(deal).toContainText('Pip is ransomed for 60 thrones');
    await button('Release').click();
    await expect(deal).toContainText('Stooge is let go');
  });

  await test.step('common kit is sold anywhere, and the rest needs a trader', async () => {
    await tab('Market');
    await button(/^Buy Lasgun/).click();
    await expect(deal).toHaveText('Bought for the stash: Lasgun, 65 thrones.');
    await button(/^Valorum/).click();
    await expect(page.getByText('Mends: Blind left eye')).toBeVisible();
    await expect(button(/^Fit Bionic eye/)).toBeDisabled();
    await button(/^Send .* to trade/).click();
    await expect(page.getByRole('region', { name: 'Gelttown' })).toContainText('is going to trade');
    await expectAccessible(page, 'the market');
  });

  await test.step('the ledger runs a balance for the bank and each purse', async () => {
    const rows = page.getByRole('region', { name: 'Payments' }).locator('tbody tr');
    await tab('Ledger');
    await page.getByLabel('Amount').fill('75');
    await button('Transfer').click();
    await expect(rows).toHaveText([/to Player 1−75300$/, /Lasgun−65375$/, /Pip−60440$/, /Windfall\+500500$/]);
    await expectAccessible(page, 'the ledger');
    await page.getByLabel('Account').selectOption({ label: 'Player 1’s purse' });
    await expect(rows.first()).toContainText('+75');
  });

  await test.step('once the trader is there, a purse pays the weaponsmith', async () => {
    await button('End day').click();
    await expect(dialog).toContainText('reaches Gelttown');
    await page.keyboard.press('Escape');
    await tab('Market');
    await button(/^Weaponsmith/).click();
    await expect(list('Improvements')).toContainText('Str 3 → 4');
    await button(/^Improve Damage/).click();
    await expect(deal).toContainText(/pays the smith 10 thrones.*Rolled \d+ on D10/);
    await tab('Ledger');
    await expect(page.getByLabel('Account').locator(':checked')).toHaveText('Player 1’s purse');
    await expect(page.getByRole('cell', { name: 'The weaponsmith: Laspistol' })).toBeVisible();
  });
});
