import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { draft, test } from './fixtures.js';
import { savedBy } from './library.js';
import { ASH, BO, blues, reds } from './yard.js';

const WALLED = [...Array(6).fill('. . . . . ##. . . . . . '), '. '.repeat(12)];

test('an unspotted fighter is behind the curtain, off the other team’s page, and out of an export', async ({
  page,
  player,
}) => {
  await draft(page, { level: { deployment: [['B2'], ['H2']], storeys: [WALLED] }, gangs: [reds(ASH), blues(BO)] });
  await page.getByRole('checkbox', { name: /^Base attack/ }).check();
  await page.getByRole('button', { name: 'Start battle' }).click();
  const cells = async () => (await player.fighters()).map(({ name, cell }) => `${name} ${cell}`);
  async function takeOver(team) {
    await page.getByRole('dialog', { name: `Pass to ${team}` }).waitFor();
    await expect(page.locator('.board canvas')).toBeHidden();
    expect(await page.locator('main').innerHTML()).not.toMatch(/\b(B2|D3)\b|class="hud/);
    await page.getByRole('button', { name: 'Show the board' }).click();
    await player.settle();
  }
  await page.locator('.curtain').waitFor();
  await expectAccessible(page, 'curtain');
  await takeOver('Reds');
  await player.moveTo('D3');
  expect(await cells()).toEqual(['Ash D3', 'Bo H2']);
  await page.keyboard.press('e');

  await takeOver('Blues');
  expect(await cells()).toEqual(['Bo H2']);
  expect(await page.locator('main').innerHTML()).not.toMatch(/\b(B2|D3)\b/);
  await player.press('z');
  await expect(page.getByRole('alert')).toContainText('a move stands');

  await player.press('k');
  await page.getByRole('button', { name: 'Open the desk' }).click();
  await expect.poll(cells).toEqual(['Ash D3', 'Bo H2']);
  await page.keyboard.press('k');
  await page.getByRole('dialog', { name: 'Pass to Blues' }).getByRole('link', { name: 'Save and leave' }).click();

  await page.goto('#/battles');
  await page.getByRole('button', { name: /^Share/ }).click();
  const { seed, entries } = JSON.parse(await savedBy(page.getByRole('button', { name: 'Export the replay' })));
  const placings = entries.flatMap(({ events }) => events).filter((event) => 'cell' in event || 'path' in event);
  expect([seed, placings]).toEqual([null, [{ type: 'placed', fighter: 1, cell: 19 }]]);
});
