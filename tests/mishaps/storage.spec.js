import { expect } from '@playwright/test';
import { importFiles, savedBy } from '../browser/library.js';
import {
  bothCopies,
  bulletin,
  button,
  denyStorage,
  fillDatabases,
  fillLocalStorage,
  refuseWrites,
  secondTab,
  test,
  trouble,
} from '../browser/sabotage.js';
import { duel } from '../browser/yard.js';
import { acting, date, endDay, newGang, newMap, plannedCampaign, trainingDay, writeNote } from './places.js';

const notice = (page) => bulletin(page, /not saved/i);
const download = (page, name) => button(notice(page), new RegExp(`^Download ${name}`));

test('a battle under a full quota outlasts a reload, and is saved once there is room', async ({
  page,
  player,
  baseURL,
}) => {
  const makeRoom = await fillDatabases(page, baseURL);
  await page.goto('#/quick?seed=1&hotseat');
  await player.settle();
  await expect(notice(page)).toContainText('storage is full');
  await button(page, 'Carry on').click();
  await player.key('End turn').click();
  await player.settle();
  const { name } = await player.active();
  await page.reload();
  await expect(acting(player)).toHaveText(name);
  await button(page, 'Try again').click();
  await expect(notice(page)).toContainText('Still not saved');
  await makeRoom();
  await button(page, 'Try again').click();
  await expect(notice(page)).toHaveCount(0);
  await player.key('End turn').click();
  await player.settle();
  const next = await player.active();
  await expect(acting(await secondTab(player))).toHaveText(next.name, { timeout: 60_000 });
});

test('with storage denied, a battle is listed, takes notes, and opens from its file', async ({
  page,
  player,
  stranger,
}) => {
  await denyStorage(page);
  await page.goto('#/quick?seed=1&hotseat');
  await player.settle();
  await expect(notice(page)).toContainText('not letting the game save');
  await button(page, 'Carry on').click();
  await page.goto('#/battles');
  await page.getByRole('link', { name: /^Watch/ }).click();
  await writeNote(page, 'A thought');
  await button(page, /^Pin it here/).click();
  await button(page, /Not saved/).click();
  await download(page, '').click();
  const { whole, forPlayers } = await bothCopies(download(page, ''));
  expect(whole.notes).toMatchObject([{ text: 'A thought' }]);
  await stranger.page.goto('#/battles');
  await importFiles(stranger.page, { 'whole.json': whole, 'players.json': forPlayers });
  await expect(stranger.page.getByRole('link', { name: /^Watch/ })).toHaveCount(2);
  await expect(stranger.page.getByRole('link', { name: /^Resume/ })).toHaveCount(1);

  await page.goto('#/battles');
  await page.reload();
  await importFiles(page, { 'whole.json': whole });
  await expect(page.getByRole('link', { name: /^Resume/ })).toHaveCount(1);
});

test('with storage denied, a saved battle’s address says why it does not open', async ({ player: { page } }) => {
  await denyStorage(page);
  await page.goto('#/battle/abc');
  await expect(trouble(page)).toContainText('not letting the game read');
});

test('with storage denied, a gang, a map and a pack open from their files', async ({ player: { page }, stranger }) => {
  await denyStorage(page);
  await newGang(page, 'Sump Dogs');
  await button(notice(page), 'Carry on').click();
  await newMap(page, 'The Pit');
  await page.goto('#/setup');
  await page.getByRole('region', { name: 'Books' }).locator('input[type=file]').setInputFiles('docs/example-pack.json');
  await button(page, /Not saved/).click();
  for (const [name, screen] of [
    ['Sump Dogs', 'gangs'],
    ['The Pit', 'maps'],
    ['Sump Trade', 'gangs'],
  ]) {
    const buffer = Buffer.from(await savedBy(download(page, name)));
    await stranger.page.goto(`#/${screen}`);
    await expect(stranger.page).toHaveTitle(new RegExp(screen, 'i'));
    await stranger.page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 'f.json', mimeType: 'application/json', buffer });
    await expect.poll(() => stranger.page.getByRole('main').ariaSnapshot(), { timeout: 20_000 }).toContain(name);
  }
});

test('a gang that was refused outlasts a reload, and is edited on after a retry', async ({ player: { page } }) => {
  await newGang(page, 'First');
  await refuseWrites(page);
  await page.getByLabel('Gang name').fill('Second');
  await expect(notice(page)).toContainText('Second');
  await page.reload();
  await expect(page.getByLabel('Gang name')).toHaveValue('Second');
  const makeRoom = await refuseWrites(page);
  await page.getByLabel('Gang name').fill('Third');
  await expect(notice(page)).toContainText('Third');
  await makeRoom();
  await button(page, 'Try again').click();
  await page.getByLabel('Gang name').fill('Fourth');
  await page.goto('#/gangs');
  await expect(page.getByRole('link', { name: /First|Second|Third|Fourth/ })).toContainText(['Fourth']);
  await expect(page.getByText('Third')).toHaveCount(0);
});

test('a map and the settings outlast a reload with local storage full', async ({ player: { page } }) => {
  await newMap(page, 'Pit');
  await fillLocalStorage(page);
  await page.getByLabel('Map name').fill('The Pit of a Much Longer Name');
  await page.reload();
  await expect(page.getByLabel('Map name')).toHaveValue('The Pit of a Much Longer Name');
  await button(notice(page), 'Carry on').click();
  await page.goto('#/settings');
  await button(page, 'Largest').click();
  await expect(page.getByText('not keeping settings')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Largest')).toHaveAttribute('aria-pressed', 'true');
});

test('a campaign’s day that was refused is told of on any screen, and outlasts a reload', async ({
  player: { page },
}) => {
  await plannedCampaign(page);
  await refuseWrites(page);
  await endDay(page, 2);
  await page.getByRole('link', { name: 'Campaigns' }).click();
  await expect(download(page, 'The last of the Vipers')).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(date(page)).toContainText('Day 2');
  await expect(button(page, /^Saved/)).toBeVisible();
});

test('a campaign’s battle that was refused goes into the campaign’s file', async ({ page, player }) => {
  await trainingDay(page);
  await button(page.getByRole('dialog'), /^Play/).click();
  await player.settle();
  await refuseWrites(page);
  await player.takeStep();
  const file = JSON.parse(await savedBy(download(page, 'Week 1')));
  expect(Object.keys(file.replays)).toEqual([page.url().split('/').at(-1)]);
});

test('a battle is saved again after the browser clears the site’s data', async ({ page, player, baseURL }) => {
  await duel(player);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(baseURL).origin, storageTypes: 'indexeddb' });
  await player.key('End turn').click();
  await expect(acting(player)).toHaveText('Bo');
  await expect(acting(await secondTab(player))).toHaveText('Bo');
});
