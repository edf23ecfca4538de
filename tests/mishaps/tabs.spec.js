import { expect } from '@playwright/test';
import { bulletin, button, refuseWrites, secondTab, test, trouble } from '../browser/sabotage.js';
import { duel } from '../browser/yard.js';
import { acting, closeNews, date, endDay, newGang, newMap, plannedCampaign, round, writeNote } from './places.js';

test('a battle goes from tab to tab with its posts', async ({ page, player }) => {
  await duel(player);
  await player.press('k');
  await page.getByLabel('Posted orders').fill('Ash: hold');
  const other = await secondTab(player);
  await expect(trouble(page)).toContainText('another tab');
  await other.page.getByLabel('Posted orders').fill('Ash: hold\nBo: hold');
  await button(page, 'Take over here').click();
  await expect(page.getByLabel('Posted orders')).toHaveValue('Ash: hold\nBo: hold');
  await expect(trouble(other.page)).toContainText('another tab');
});

test('a note from another tab does not stop the battle, and is kept', async ({ page, player }) => {
  await duel(player);
  const other = await secondTab(player, page.url().replace('/battle/', '/replay/'));
  await writeNote(other.page, 'A thought');
  await button(other.page, /^Pin it here/).click();
  await expect(other.page.getByRole('dialog')).toHaveCount(0);
  await player.key('End turn').click();
  await expect(acting(player)).toHaveText('Bo');
  await player.key('End turn').click();
  await expect(round(page, 2)).toBeVisible();
  await other.page.reload();
  await button(other.page, /^Notes/).click();
  await expect(other.page.getByRole('dialog').getByRole('listitem')).toContainText(['A thought']);
});

test('a battle that one tab could not save, and another played on, is kept twice', async ({ page, player }) => {
  await duel(player);
  const makeRoom = await refuseWrites(page);
  await player.key('End turn').click();
  await expect(acting(player)).toHaveText('Bo');
  const other = await secondTab(player);
  await other.settle();
  await other.moveTo('D6');
  await makeRoom();
  await button(page, 'Take over here').click();
  await expect(bulletin(page, 'Both are kept')).toBeVisible();
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('D6');
  await page.goto('#/battles');
  await expect(page.getByRole('link', { name: /^Resume/ })).toHaveCount(2);
});

test('a gang that one tab could not save, and another changed, is kept twice', async ({ page, player }) => {
  await newGang(page, 'First');
  const other = await secondTab(player);
  await expect(other.page.getByLabel('Gang name')).toHaveValue('First');
  const makeRoom = await refuseWrites(page);
  for (const name of ['Our', 'Ours']) {
    await page.getByLabel('Gang name').fill(name);
    await expect(page.getByRole('alert')).toBeVisible();
  }
  await other.page.getByLabel('Gang name').fill('Theirs');
  await other.page.goto('#/gangs');
  await expect(other.page.getByRole('link', { name: /Theirs/ })).toBeVisible();
  await makeRoom();
  await button(page, 'Try again').click();
  await expect(other.page.getByRole('link', { name: /Ours|Theirs/ })).toHaveCount(2);
  await expect(page.getByLabel('Gang name')).toHaveValue('Theirs');
});

test('a map keeps in step', async ({ page, player }) => {
  await newMap(page, 'Ours');
  const other = await secondTab(player);
  await page.getByLabel('Map name').blur();
  await other.page.getByLabel('Map name').fill('Theirs');
  await expect(page.getByLabel('Map name')).toHaveValue('Theirs');
});

test('a campaign that one tab could not save, and another played on, is kept twice', async ({ page, player }) => {
  await plannedCampaign(page);
  const makeRoom = await refuseWrites(page);
  await endDay(page, 2);
  await endDay(page, 3);
  const other = await secondTab(player);
  await closeNews(other.page);
  await endDay(other.page, 2);
  await makeRoom();
  await button(page, 'Try again').click();
  await expect(date(page)).toContainText('Day 2');
  await other.page.getByRole('link', { name: 'Campaigns' }).click();
  await expect(other.page.locator('.campaign-card')).toContainText(['Week 1, day 3', 'Week 1, day 2']);
});

test('settings changed in two tabs are both kept', async ({ page, player }) => {
  await page.goto('#/settings');
  const other = await secondTab(player);
  await button(other.page, 'Largest').click();
  await button(page, 'Cinematic').click();
  await page.reload();
  for (const name of ['Largest', 'Cinematic']) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
});
