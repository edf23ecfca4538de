import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

test('a character is hired, rolls its Wounds, moves a point and specialises', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
  await page.goto('#/gangs');
  await press('New gang');
  await press(/Books/);
  await page.getByText('Dark Millennium').first().click();
  await page.keyboard.press('Escape');
  // A fighter with no career has a pool too, and its card says so.
  const ganger = page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: 'Ganger', exact: true }) });
  await expect(ganger.locator('.stat-line')).toContainText(/w7.*Arm0/);
  await page.getByText('Careers').click();
  await press(/^Hire Ex-Guardsman/);
  await press('Roll Wounds');
  await press('Re-roll Wounds');
  await expect(page.getByRole('button', { name: 'Kept Wounds' })).toBeDisabled();

  const faults = page.getByRole('list', { name: 'Faults' });
  await press('Raise Ballistic Skill');
  await expect(faults).toContainText('Lower 1 more characteristic');
  await press('Lower Fellowship');
  await expect(faults).toBeHidden();

  await page.getByRole('tab', { name: 'Skills' }).click();
  await page.getByLabel('Search the skills').fill('lasgun');
  await press('Raise Rifle (Lasgun)');
  await expect(page.getByRole('list', { name: 'Skills known' })).toContainText('Rifle (Lasgun)*2');
  await expect(page.getByRole('region', { name: 'Fighter', exact: true })).toContainText('3 points left');
  await expectAccessible(page, 'character');
});
