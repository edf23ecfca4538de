import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';

const box = (page) => page.getByRole('searchbox', { name: 'Search the rules' });
const heading = (page, name) => page.getByRole('article').getByRole('heading', { name, exact: true });

test('a search is found by keyboard, and survives reload and Back', async ({ player: { page } }) => {
  await page.goto('#/rules');
  await expect(heading(page, 'The game in two minutes')).toBeInViewport();
  await expect(page).toHaveTitle('Rules · Hive Ulysses');
  await page.keyboard.type('/Morael');
  await expect(page.locator('mark').first()).toHaveText('Nerve');
  await expect(page).toHaveURL(/#\/rules\?q=Morael$/);

  await page.reload();
  await expect(box(page)).toHaveValue('Morael');
  await box(page).press('Enter');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/rules\/nerve$/);
  await expect(heading(page, 'Nerve')).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Nerve', exact: true })).toHaveAttribute('aria-current', 'true');

  await page.reload();
  await expect(heading(page, 'Nerve')).toBeInViewport();
  await page.goBack();
  await expect(box(page)).toHaveValue('Morael');
  await page.goBack();
  await expect(heading(page, 'The game in two minutes')).toBeInViewport();
});

test('a search that finds nothing says so, with what was typed as text', async ({ player: { page } }) => {
  await page.goto('#/rules');
  await box(page).fill('<qqq>&#zzz');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('No rule matches “<qqq>&#zzz”');
  await page.getByRole('article').getByRole('button', { name: 'cover' }).click();
  await expect(page.locator('.diagram').first()).toBeVisible();
});

test('the rulings can be listed, and searched among', async ({ player: { page } }) => {
  await page.goto('#/rules');
  await page.getByRole('button', { name: 'Rulings' }).click();
  await box(page).fill('ladder');
  await page.reload();
  const passages = page.locator('.passage');
  await expect(passages.filter({ hasText: 'Storeys are joined by ladders' })).toBeVisible();
  await expect(passages.filter({ hasNotText: /^Ruling/ })).toHaveCount(0);
});

test('in a battle, typing a search gives no orders and leaves the address alone', async ({ page, player }) => {
  await stage(player, {
    level: { deployment: [['A1'], ['F1']], storeys: [['. . . . . . ']] },
    gangs: [
      { name: 'Reds', fighters: [fighter('Ann', [], { i: 10 })] },
      { name: 'Blues', fighters: [fighter('Bo', [])] },
    ],
  });
  const address = page.url();
  await page.getByRole('button', { name: 'Rules and controls' }).click();
  await box(page).pressSequentially('sludge');
  await expect(page.getByRole('row', { name: /^Sludge Costs 2/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(box(page)).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(box(page)).toHaveCount(0);
  await expect(player.card.getByRole('heading')).toHaveText('Ann');
  expect(page.url()).toBe(address);
});

test.describe('on a phone with the largest text', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the contents are a drop-down, and no table runs off the side', async ({ page, player }) => {
    await page.addInitScript(() => localStorage.setItem('hive-ulysses-settings', '{"textSize":"Largest"}'));
    await player.page.goto('#/rules');
    await page.getByRole('combobox', { name: 'Section' }).selectOption('Weapons');
    await expect(page.getByRole('rowheader', { name: 'Knife', exact: true })).toBeInViewport();
    expect(await page.getByRole('article').evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  });
});
