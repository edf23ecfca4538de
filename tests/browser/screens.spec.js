import { expect } from '@playwright/test';
import { fighter, stageThroughSetup, test } from './fixtures.js';
import { Player } from './player.js';

const STRIP = { deployment: [['A1'], ['F1']], storeys: [['. . . . . . ', '. . . . . . ']] };

test('two friends can team up against the computer, and an impossible set-up says why', async ({ page, player }) => {
  await page.goto('#/setup');
  const seat = (number) => page.getByRole('region', { name: `Side ${number}` });
  await seat(2).getByRole('button', { name: '1', exact: true }).click();
  await expect(page.getByText('Every side is on the same team')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start battle' })).toBeDisabled();
  await seat(2).getByRole('button', { name: 'Player' }).click();
  await page.getByRole('button', { name: 'Add a side' }).click();
  await seat(3).getByRole('button', { name: '2', exact: true }).click();
  await page.getByLabel('Stand and fight').uncheck();
  await page.getByRole('button', { name: 'Start battle' }).click();
  // These are counted before the computer has had a shot.
  await player.settle();
  const fighters = await player.fighters();
  expect(new Set(fighters.map(({ colour }) => colour)).size).toBe(3);
  expect(new Set(fighters.map(({ name }) => name)).size).toBe(18);
  await expect(page.locator('.gang').first()).toContainText('Bottle test in 2');
  for (const gang of ['Crimson Vipers', 'Bloody Fang']) {
    await expect(page.getByRole('heading', { name: `Deploy ${gang}` })).toBeVisible();
    await player.settle();
    await player.key('Ready').click();
  }
  await player.settle();
  await expect(page.getByRole('heading', { name: /^Round 1 of/ })).toBeVisible();
});

test('a faulty level file is refused with its place and cause', async ({ player: { page } }) => {
  await page.goto('#/setup');
  const level = { format: 'hive-ulysses-level', version: 1, name: 'Bad', ...STRIP, storeys: [['. .?. . . . ']] };
  await page
    .getByLabel('Open a level file')
    .setInputFiles({ name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(level)) });
  await expect(page.getByText('bad.json: cell B1: "?" is not a piece')).toBeVisible();
});

test('a Tiled map opens as a level once its tiles have a terrain', async ({ player: { page } }) => {
  await page.goto('#/setup');
  const open = (tile) =>
    page.getByLabel('Open a level file').setInputFiles({
      name: 'strip.tmx',
      mimeType: 'application/xml',
      buffer: Buffer.from(`<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1">${tile}</tileset><layer width="4" height="1"><data encoding="csv">1,1,1,1</data></layer></map>`),
    });
  await open('');
  await page.getByRole('dialog', { name: 'From Tiled: strip' }).getByRole('button', { name: 'Close' }).click();
  await open('<tile id="0"><properties><property name="floor" value="."/></properties></tile>');
  await expect(page.getByRole('button', { name: /^Tiled map/ })).toHaveAttribute('aria-pressed', 'true');
});

test("a fighter's name stays text", async ({ page, player }) => {
  const name = '<img src=x><b>Zed';
  await stageThroughSetup(player, {
    level: STRIP,
    gangs: [
      { name: '<i>Reds', fighters: [fighter(name, [], { i: 10 })] },
      { name: 'Blues', fighters: [fighter('Bo', [])] },
    ],
  });
  await expect(player.card.getByRole('heading')).toHaveText(name);
  await expect(player.log).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the title offers the unfinished battle, and a second tab cannot overwrite it', async ({
  page,
  context,
  player,
}) => {
  await page.goto('#/quick?seed=1&hotseat');
  await player.settle();
  const address = page.url();
  const other = new Player(await context.newPage());
  await other.page.goto('');
  await other.page.getByRole('link', { name: 'Continue' }).click();
  await other.settle();
  expect(other.page.url()).toBe(address);
  await other.key('End turn').click();
  await other.settle();
  const { name } = await other.active();
  await other.page.close();

  await expect(page.getByRole('alert')).toContainText('moved to another tab');
  await page.getByRole('button', { name: 'Take over here' }).click();
  await expect(player.card.getByRole('heading')).toHaveText(name);
});

test('with storage denied the battle still plays, and says that it is not saved', async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await page.goto('#/quick?seed=1&hotseat');
  await player.settle();
  await expect(page.getByRole('alert').filter({ hasText: 'not letting the game save' })).toBeVisible();
  await player.key('End turn').click();
  await expect(player.log).toContainText('stays put');
});

test('the rules reference has the rules, their diagrams and the weapon table', async ({ player: { page } }) => {
  await page.goto('');
  await page.getByRole('link', { name: /^Rules/ }).click();
  await expect(page.locator('.diagram').first()).toBeAttached();
  await page.getByRole('button', { name: 'Weapons', exact: true }).click();
  await expect(page.getByRole('row', { name: /^Knife melee 5/ })).toBeInViewport();
});

test('an unknown address or battle says so', async ({ player: { page } }) => {
  await page.goto('#/battle/nothing');
  await expect(page.getByRole('alert')).toContainText('no such battle');
  await page.goto('#/elsewhere');
  await expect(page.getByRole('alert')).toContainText('no screen at this address');
});
