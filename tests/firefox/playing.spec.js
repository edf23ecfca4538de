import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from './fixtures.js';

test('a shot is made by mouse, written up with a picture, and saved as a page that plays', async ({ fox }, info) => {
  const { page } = fox;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('./#/quick?seed=12&level=sump-outfall');
  do await fox.settle();
  while ((await fox.takeStep(3)) !== 'attacked');
  await fox.settle();
  const cells = (await fox.fighters()).map(({ name, cell }) => [name, cell]);

  await page.goto(page.url().replace('/battle/', '/replay/'));
  await button('Publish').waitFor();
  await fox.press('End');
  await button('Publish').click();
  await page.getByRole('img', { name: /^Crimson Vipers v Bloody Fang/ }).waitFor();
  expect(await page.getByRole('article').textContent()).toContain('Vex');
  await page.keyboard.press('Escape');

  await button('Share').click();
  // This Playwright cannot fetch a download from Firefox, so the file is taken as the page hands it over.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.saved = new Promise((take) => {
      URL.createObjectURL = (blob) => {
        if (blob.type.includes('html')) take(blob.text());
        return createObjectURL(blob);
      };
    });
  });
  await button('Save a web page').click();
  writeFileSync(info.outputPath('replay.html'), await page.evaluate(() => window.saved));
  await page.goto(pathToFileURL(info.outputPath('replay.html')).href);
  await fox.settle();
  expect((await fox.fighters()).map(({ name, cell }) => [name, cell])).toEqual(cells);
});

test('every screen opens, and none scrolls sideways', async ({ fox: { page } }) => {
  for (const [address, heading] of Object.entries({
    '': 'Ulysses',
    setup: 'Set up a battle',
    gangs: 'Gangs',
    maps: 'Maps',
    drills: 'Drills',
    odds: 'Odds calculator',
    rules: 'The game in two minutes',
    battles: 'Battles and replays',
    settings: 'Settings',
    'campaigns/quick?seed=1': 'Bring down Stavos Grimm',
  })) {
    await page.goto(`./#/${address}`);
    await page.getByRole('heading', { name: heading }).first().waitFor();
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.body.clientWidth);
    expect(overflow, address).toBe(0);
  }
});
