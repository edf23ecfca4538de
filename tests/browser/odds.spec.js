import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { test } from './fixtures.js';

test('the calculator gives live odds for any two fighters, and its address brings them back', async ({
  player: { page },
}) => {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const [attacker, target] = ['The attacker', 'The target'].map((name) => page.getByRole('region', { name }));
  const figures = page.locator('.headlines data');
  async function pick(opener, wanted) {
    await opener.click();
    await page.getByRole('searchbox').fill(wanted);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await page.goto('#/odds');
  await pick(button('Change the attacker'), 'custom');
  await pick(button('Change the target'), 'custom');
  await expect(page.getByText('Custom fighter has nothing to fire.')).toBeVisible();
  await pick(button('+ Weapon', attacker), 'lasgun');
  // It hits on 3+ and wounds on 4+, and five injuries in six take the target down.
  await expect(figures).toHaveText(['33.3%', '27.8%', '2.8%']);

  await pick(button('+ Armour or gear', target), 'flak');
  await button('Light cover').click();
  await button('Raise Ballistic Skill', attacker).click();
  await expect(figures).toHaveText(['13.9%', '11.6%', '2.8%']);
  await expect(page.getByRole('listitem').filter({ hasText: /^Light cover \+1/ })).toContainText('make the save');
  await expectAccessible(page, 'a shot');

  await button('Melee').click();
  await expect(page.getByText('to be taken down')).toBeVisible();
  const [, dealt, suffered] = await figures.allTextContents();
  expect(dealt).not.toBe(suffered);
  await button('Swap').click();
  await expect(figures).toHaveText([/%/, suffered, dealt]);
  await expectTidyAtEverySize(page, 'a fight');

  await button('Link').click();
  await expect(page).toHaveURL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await page.reload();
  await expect(figures).toHaveText([/%/, suffered, dealt]);
  await expect(button('Remove Lasgun', target)).toBeVisible();

  await page.goto(page.url().slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
});
