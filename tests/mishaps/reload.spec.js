import { expect } from '@playwright/test';
import { draft } from '../browser/fixtures.js';
import { button, test } from '../browser/sabotage.js';
import { ASH, BO, blues, duel, reds, yard } from '../browser/yard.js';
import { againstComputer, newCampaign, newGang, newMap, round, writeNote } from './places.js';

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a reload in mid-move, and in the computer’s turn', async ({ page, player }) => {
    await againstComputer(player);
    await page.keyboard.press('Escape');
    await button(page, 'Cinematic').click();
    await page.keyboard.press('Escape');
    await player.pointAtCell('C6');
    await player.click();
    await expect(player.log).toContainText('C6');
    await page.reload();
    await player.settle();
    expect((await player.find('Ash')).cell).toBe('C6');
    await player.key('End turn').click();
    await expect(page.getByRole('heading', { name: 'Bo acts' })).toBeVisible();
    await page.reload();
    await expect(round(page, 2).or(player.overwatch)).toBeVisible({ timeout: 60_000 });
  });
});

test('a reload in mid-question', async ({ page, player }) => {
  await duel(player);
  await player.key('Charge').click();
  await player.pointAtCell('G5');
  await player.click();
  await button(player.odds, 'Charge Space').click();
  await expect(player.overwatch).toContainText('Ash charges Bo');
  await page.reload();
  await button(player.overwatch, /^Fire the Autogun/).click();
  await expect(player.log).toContainText('Bo fires overwatch at Ash');
});

test('a reload in deployment', async ({ page, player }) => {
  await duel(player, [['B4:B6'], ['H4']], 'By hand');
  const free = (await player.find('Ash')).cell === 'B6' ? 'B4' : 'B6';
  await player.pointAtFighter('Ash');
  await player.click();
  await player.moveTo(free);
  await page.reload();
  await player.settle();
  expect((await player.find('Ash')).cell).toBe(free);
});

test('a reload in a drill', async ({ page, player }) => {
  await page.goto('#/drills/watch');
  await player.settle();
  await player.moveTo('F4');
  await page.reload();
  await player.settle();
  expect((await player.active()).cell).toBe('F4');
});

test('a reload at the desk, in the instant of typing', async ({ page, player }) => {
  await duel(player);
  await player.press('k');
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByLabel('Narration').fill('The lights fail.');
  await page.getByRole('tab', { name: 'Orders' }).click();
  const reloaded = page.waitForEvent('load');
  await page.getByLabel('Posted orders').evaluate((field) => {
    for (const letter of 'Ash: move C4, and then shoot Bo until he falls') {
      field.value += letter;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    location.reload();
  });
  await reloaded;
  await expect(page.getByLabel('Posted orders')).toHaveValue('Ash: move C4, and then shoot Bo until he falls');
  await page.getByRole('tab', { name: 'Story' }).click();
  await expect(page.getByLabel('Narration')).toHaveValue('The lights fail.');
});

test('a reload with a note half written', async ({ page, player }) => {
  await duel(player);
  await page.goto(page.url().replace('/battle/', '/replay/'));
  await writeNote(page, 'Half a thought');
  await page.reload();
  await button(page, /^Notes/).click();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('Half a thought');
  await button(page, /^Pin it here/).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, /^Notes/).click();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('');
});

test('a reload in the builder, with a sheet pasted', async ({ player: { page } }) => {
  await newGang(page, 'Sump Dogs');
  await button(page, /Paste a sheet/).click();
  await page.getByLabel('Forum post').fill('Name: Vex\nWeapons: knife');
  await page.reload();
  await expect(page.getByLabel('Gang name')).toHaveValue('Sump Dogs');
  await button(page, /Paste a sheet/).click();
  await expect(page.getByLabel('Forum post')).toHaveValue('Name: Vex\nWeapons: knife');
});

test('a reload in set-up', async ({ page, player }) => {
  await draft(page, { level: yard([['B4'], ['H4']]), gangs: [reds(ASH), blues(BO)], seed: 'kept', night: true });
  await page.getByRole('switch', { name: 'Malice' }).click();
  await expect(page.getByRole('switch', { name: 'Malice' })).toBeChecked();
  await page.reload();
  await expect(page.getByLabel('Seed')).toHaveValue('kept');
  await button(page, /Start battle/).click();
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText(/Yard.*Malice.*Night.*Reds.*Blues/);
  expect((await player.fighters()).map(({ name }) => name)).toEqual(['Ash', 'Bo']);
});

test('a reload in the map editor', async ({ player: { page } }) => {
  await newMap(page, 'The Pit');
  await page.reload();
  await expect(page.getByLabel('Map name')).toHaveValue('The Pit');
});

test('a reload with a campaign’s narration half written', async ({ player: { page } }) => {
  await newCampaign(page, '&gm');
  await page.goto(`${page.url().split('?')[0]}?tab=gm&focus=rulings`);
  await page.getByLabel('Narration').fill('The lights fail.');
  await page.reload();
  await expect(page.getByLabel('Narration')).toHaveValue('The lights fail.');
});
