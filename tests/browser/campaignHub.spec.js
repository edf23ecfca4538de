import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

test('a week is planned by mouse and keys, and a party sets out from the map', async ({ page, player: _ }) => {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const cells = (name) => page.getByRole('button', { name });
  const dialog = page.getByRole('dialog');
  await page.goto('#/campaigns/quick?seed=hub');
  await expect(page.getByRole('heading', { name: 'Bring down Stavos Grimm' })).toBeVisible();

  await test.step('an empty week is queried', async () => {
    await button('End day').click();
    await expect(dialog).toContainText('Nobody has been given a job');
    await button('Plan the week').click();
    await expect(page.getByRole('region', { name: 'Income' })).toContainText('1 uncollected');
  });

  await test.step('cells are filled by click, drag and key, and undone', async () => {
    await cells('Pip, day 1:').click();
    await expect(page.getByRole('region', { name: 'Income' })).toContainText('Day 1: Pip');
    await page.keyboard.press('v');
    await expect(page.getByRole('region', { name: 'About the job' })).toContainText(/Thrones\s*50%/);
    await cells('Vex, day 5:').dragTo(cells('Deacon, day 7:'));
    await expect(cells(/: Scavenge round/)).toHaveCount(6);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Delete');
    await expect(cells('Vex, day 6: Guard the base')).toBeFocused();
    await page.keyboard.press('z');
    await expect(cells(/: Scavenge round/)).toHaveCount(6);
  });

  await test.step('the day’s news shows its dice', async () => {
    await page.keyboard.press('e');
    await expect(dialog).toContainText(/Pip collects (\d+) thrones.*Rolled \1 on 3D10\+30/);
    await page.keyboard.press('Space');
    await expect(page.getByRole('timer')).toHaveText('Week 1 Day 2');
  });

  await test.step('a plan warns of outlawry, and can be called off', async () => {
    await page.keyboard.press('1');
    await button('Gelttown').click();
    await button('Ambush').click();
    await expect(dialog).toContainText('Violence in Gelttown means outlawry');
    await expectAccessible(page, 'the plan dialog');
    await button('Set out').click();
    await expect(page.getByRole('region', { name: 'Under way' })).toContainText('Strikes today');
    await button('Call off').click();
    await page.getByRole('link', { name: 'Journal' }).click();
    await page.getByRole('searchbox').fill('calls off');
    await expect(page.getByRole('listitem')).toHaveText([/calls off an ambush/]);
  });
});
