import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';

const duel = (player, name) =>
  stage(player, {
    level: { deployment: [['A1'], ['F1']], storeys: [['. . . . . . ']] },
    gangs: [
      { name, fighters: [fighter('Ann', [], { i: 10 })] },
      { name: 'Blues', fighters: [fighter('Bo', [])] },
    ],
  });

test('a deleted battle can be brought back whole, or stays gone and spares the others', async ({ page, player }) => {
  await duel(player, 'Greens');
  await page.reload();
  await duel(player, 'Reds');
  await player.key('End turn').click();
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  const address = page.url();
  const battle = (name) => page.getByRole('link', { name: `Resume: ${name}` });
  const remove = page.getByRole('button', { name: 'Delete Reds v Blues' });

  await page.goto('#/battles');
  await remove.press('Enter');
  await expect(page.getByRole('button', { name: 'Undo deleting Reds' })).toBeFocused();
  await expect(battle('Reds')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await battle('Reds').click();
  await expect(player.card.getByRole('heading')).toHaveText('Bo');

  await page.goBack();
  await remove.click();
  await expect(page.getByText('Deleted')).toBeVisible();
  await page.reload();
  await expect(battle('Greens')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('no such battle');
});

test('with nothing saved, the screen offers a battle', async ({ player: { page } }) => {
  await page.goto('#/battles');
  await expect(page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Set up a battle' }).click();
  await expect(page).toHaveTitle('Set up a battle · Hive Ulysses');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});
