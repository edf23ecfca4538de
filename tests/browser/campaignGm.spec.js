import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { test } from './fixtures.js';

test('a GM rules on a week, and each reader’s report has only its share', async ({ page, context, player: _ }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const pick = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const open = (name) => page.getByRole('navigation', { name: 'GM’s desk' }).getByRole('link', { name }).click();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/campaigns/quick?seed=gm&gm');
  await page.getByRole('link', { name: 'GM', exact: true }).click();

  await test.step('a value is edited, and a bad one is refused', async () => {
    await open('Edit');
    const skill = page.getByRole('spinbutton', { name: 'WS' });
    await skill.fill('7');
    await skill.press('Enter');
    await expect(page.getByText(/changes Weapon Skill for Vex from \d to 7/)).toBeVisible();
    await skill.fill('99');
    await skill.press('Enter');
    await expect(page.getByText(/^Cannot change .* for Vex: .*10/)).toBeVisible();
    await expect(skill).toHaveValue('7');
    await button('Dismiss').click();
  });

  await test.step('a held roll is given another row', async () => {
    await open('Tables');
    await page.getByRole('switch', { name: 'Hold each roll' }).click();
    await button('Roll D100').click();
    await pick('Another row', '21–30: Chest wound');
    await expectAccessible(page, 'the GM’s tables');
    await button('Use that row').click();
    await expect(page.getByRole('region', { name: 'What came of it' })).toContainText('never breathe easily');
  });

  await test.step('a rival’s raid is scripted, and a battle is staged', async () => {
    await open('Rivals’ moves');
    await page.getByRole('button', { name: /^Stavos Grimm/ }).click();
    await button('Send them').click();
    await expect(page.getByRole('region', { name: 'Plans under way' })).toContainText('A raid on the Drinking Hole');
    await open('Stage a battle');
    await pick('Scenario', 'Training Day');
    await page.getByRole('button', { name: /^Pip/ }).click();
    await expect(page.getByText('Nobody fights for Strangers.')).toBeVisible();
    await page.getByRole('combobox', { name: 'Add to creatures' }).last().selectOption('giant-rat');
    await button('Add').click();
    await button('Stage it').click();
    await expect(page.getByRole('region', { name: 'Waiting to be fought' })).toContainText('against Giant Rat');
  });

  await test.step('the gang’s report has its own rulings, and the GM’s has the raid too', async () => {
    await open('Report');
    await button('Copy report').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/The GM chooses Chest wound.*Training Day.*\[b\]Injuries:\[\/b\] Chest wound/s);
    expect(copied).not.toMatch(/raid on/);
    await pick('For', 'The GM: everything');
    await expect(page.getByRole('article', { name: 'Preview' })).toContainText('sends the Bloody Fang on a raid');
  });

  await test.step('the rules have the table, with its odds', async () => {
    await page.goto('#/rules?q=frostbite');
    await button('Search the campaign rules instead').click();
    await expect(page.getByRole('row', { name: /chilled to the bone/ })).toContainText('/6)');
  });
});
