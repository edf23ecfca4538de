import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { test } from './fixtures.js';

const POST = `My two.

Name: <img src=x onerror=alert(1)>Vex <script>
Weapons: lazgun, knife
Gear: scope
WS 3 BS 4 S 3 T 3 W 1 A 1 LD 6

[quote]Name: Somebody Else
WS 3 BS 3 S 3 T 3 W 1 I 3 A 1 LD 6[/quote]`;

test('a post is previewed, mended and added, with a dropped file', async ({ page, player: _ }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('#/gangs');
  await button('New gang').click();
  await button('Paste a sheet').click();
  const box = page.getByLabel('Forum post');
  await expect(box).toBeFocused();
  await page.keyboard.insertText(POST);
  await page.keyboard.press('Escape');
  await button('Paste a sheet').click();

  const vex = page.getByRole('article', { name: 'Vex <script>' });
  await expect(vex).toContainText(/WeaponsKnife.*Noteslazgun.*Missing stat: I/);
  await expect(page.getByLabel('Add Somebody Else')).not.toBeChecked();
  await expect(button('Add 1 fighter')).toBeDisabled();
  await button('Use Lasgun').click();
  await expect(vex).toContainText('Lasgun (Telescopic sight), Knife');
  await expectAccessible(page, 'pasting');
  await expectTidyAtEverySize(page, 'pasting');
  await vex.getByLabel(/^Initiative/).pressSequentially('5');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Name: Pip\r\nWS2 BS2 S2 T3 W1 I2 A1 Ld5'], 'pip.txt'));
    return transfer;
  });
  await box.dispatchEvent('drop', { dataTransfer });
  await button('Add 2 fighters').click();
  await expect(page.getByRole('navigation', { name: 'Fighters' }).locator('li b')).toHaveText(['Vex <script>', 'Pip']);
  await button(/forum sheet/i)
    .first()
    .click();
  await expect(page.getByRole('textbox', { name: 'Forum sheet' })).toHaveValue(/Weapons: Lasgun, Knife\n.*\nI: 5\n/s);
});
