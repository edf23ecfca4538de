import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('a campaign is founded, played for a week with a battle and a purchase, and reloaded', async ({
  page,
  player,
}) => {
  test.setTimeout(120_000);
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const tab = (name) => page.getByRole('link', { name }).click();
  const [dialog, date] = [page.getByRole('dialog'), page.getByRole('timer', { name: 'Date' })];
  const bank = async () => Number((await page.getByRole('link', { name: /Bank$/ }).textContent()).replace(/\D/g, ''));
  let income;

  await test.step('creation', async () => {
    await page.goto('#/campaigns/new');
    await page.getByLabel('Seed').fill('first week');
    await button(/^Begin/).click();
    await expect(date).toHaveText('Week 1 Day 1');
  });

  await test.step('jobs', async () => {
    const before = await bank();
    await page.getByRole('link', { name: 'Week', exact: true }).click();
    await button(/^Pip, day 1:/).click();
    await button(/Train/).first().click();
    await button(/^Vex, day 1:/).click();
    await button('End day').click();
    await expect(dialog).toContainText('Training Day');
    income = Number(/Pip collects (\d+)/.exec(await dialog.textContent())[1]);
    expect(await bank()).toBe(before + income);
  });

  await test.step('a battle', async () => {
    await button(/^Play/, dialog).click();
    await expect(page.getByRole('heading', { name: /^Round 1/ })).toBeVisible();
    await player.settle();
    while (!(await player.result.count())) {
      await player.takeStep();
      await player.settle();
    }
    await player.result
      .getByText(/campaign|aftermath/i)
      .first()
      .click();
  });

  await test.step('its aftermath', async () => {
    // With this seed, the vermin get the better of a lone hunter.
    await expect(page.getByRole('main')).toContainText(
      /DefeatTraining Day in West Cirset.*nobody left standing.*Taken outVex/,
    );
    await expect(page.getByRole('main')).toContainText(/Serious injury: Partially deafened.*Rolled 62 on D100/);
  });

  await test.step('a purchase', async () => {
    const before = await bank();
    await tab('Market');
    await button(/^Buy Lasgun/).click();
    await expect.poll(bank).toBe(before - 65);
  });

  await test.step('the rest of the week, and a reload', async () => {
    await button(/Skip/).click();
    await expect(dialog).toContainText('Week 1 is over');
    const held = await bank();
    await page.reload();
    await expect(date).toHaveText('Week 2 Day 1');
    expect(await bank()).toBe(held);
    await page.getByRole('link', { name: 'Gang', exact: true }).click();
    await expect(page.getByRole('main')).toContainText(/deaf/i);
    await tab('Ledger');
    await expect(page.getByRole('row', { name: /Bought Lasgun/ })).toContainText('−65');
    await expect(page.getByRole('row', { name: /Income from the Drinking Hole/ })).toContainText(`+${income}`);
  });
});
