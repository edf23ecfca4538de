import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { importFiles, oldBattle, savedBy } from './library.js';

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

test('imports replace nothing, a bad file is refused with its cause, and battles can be named and found', async ({
  player: { page },
}) => {
  const rows = page.getByRole('listitem');
  const news = page.locator('.toast');
  const exported = () => savedBy(page.getByRole('button', { name: 'Export Sump war' }));
  await page.goto('#/battles');
  await expect(page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], 'old.json'));
    return carried;
  }, JSON.stringify(oldBattle()));
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await page.getByRole('button', { name: 'Rename Bloody Fang' }).click();
  await page.keyboard.type('Sump war\n');
  const text = await exported();

  await importFiles(page, {
    'cut.json': text.slice(0, 5000),
    'edited.json': text.replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`),
    'foreign.json': { turns: [] },
    'foreign.html': '<p>A forum page</p>',
    'newer.json': { ...JSON.parse(text), version: 99 },
    'again.json': oldBattle({ name: 'Another name' }),
    'shorter.json': oldBattle({ name: 'Sump skirmish', entries: oldBattle().entries.slice(0, 9) }),
  });
  for (const told of [
    /cut\.json: .*cut short/,
    'edited.json: it has been edited',
    'foreign.json: it is not a Hive Ulysses replay',
    'foreign.html: it is a web page with no Hive Ulysses replay',
    /newer\.json: .*needs a newer Hive Ulysses/,
    'You already have Sump war.',
    'Imported Sump skirmish.',
  ])
    await expect(news).toContainText(told);
  await expect(rows).toHaveCount(2);
  expect(await exported()).toBe(text);

  await page.getByRole('searchbox').fill('vipers WAR');
  await expect(rows.getByRole('heading')).toHaveText(['Sump war']);
});

test('with nothing saved, the screen offers a battle', async ({ player: { page } }) => {
  await page.goto('#/battles');
  await expect(page.getByRole('heading', { name: 'No battles yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Set up a battle' }).click();
  await expect(page).toHaveTitle('Set up a battle · Hive Ulysses');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});
