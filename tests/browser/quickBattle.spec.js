import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { test } from './fixtures.js';
import { resize } from './window.js';

test('a newcomer fights a quick battle to its result by clicking, and asks for a rematch', async ({ page, player }) => {
  test.setTimeout(300_000);
  await page.addInitScript(() => {
    // Quick battle draws its seed from here.
    let draws = 0;
    crypto.getRandomValues = (array) => array.fill(7 + draws++);
  });
  await page.goto('');
  await page.getByRole('link', { name: 'Quick battle' }).click();
  await player.settle();
  expect(await player.fighters()).toHaveLength(12);

  await player.press('n');
  const hint = page.getByRole('region', { name: 'Hint' });
  await expect(hint).toContainText(/^[A-Z].+: .+\./);
  await hint.getByRole('button', { name: 'Put the hint away' }).click();

  const steps = [];
  while (!(await player.result.count())) {
    steps.push(await player.takeStep());
    await player.settle();
  }
  expect(steps).toEqual(expect.arrayContaining(['moved', 'attacked']));
  await expect(player.result.getByRole('heading', { level: 1 })).toHaveText(
    /^(Crimson Vipers win|Bloody Fang win|A draw)$/,
  );
  await expect(player.result.getByRole('listitem')).toHaveCount(12);

  const finished = page.url();
  await player.result.getByRole('button', { name: 'Rematch' }).click();
  await expect(page.getByRole('heading', { name: 'Round 1 of 12' })).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe(finished);
  await player.result.getByRole('button', { name: 'Coach' }).click();
  const lessons = player.result.getByRole('list', { name: 'Costliest decisions' }).getByRole('listitem');
  await expect(lessons).toHaveCount(3);
  const [, round, name] = /Round (\d+), (\w+)/.exec(await lessons.first().getByRole('heading').textContent());
  const [, better] = /Better\. (.+\.)Play from here/.exec(await lessons.first().textContent());
  await lessons.first().getByRole('button', { name: 'Play from here' }).click();
  await expect(page.getByRole('heading', { name: `Round ${round} of 12` })).toBeVisible();
  expect((await player.active()).name).toBe(name);
  await expect(hint).toContainText(better);
  await page.goBack();
  await expect(lessons).toHaveCount(3);
});

test('the same seed gives the same watched battle', async ({ page, player }) => {
  const logs = [];
  // With no graphics card, the size of the picture sets the pace.
  await resize(page, { width: 640, height: 400 });
  for (const seed of ['alike', 'alike', 'other']) {
    await page.goto('#/settings');
    await expect(player.result).toHaveCount(0);
    await page.goto(`#/quick?seed=${seed}&watch`);
    await player.result.getByRole('button', { name: 'Board and log' }).click({ timeout: 60_000 });
    await page.getByRole('button', { name: 'Show the log' }).click();
    // The whole log is filled in from its end.
    await expect(page.locator('.log')).toContainText('Vex initiative');
    logs.push(await page.locator('.log').textContent());
  }
  expect(logs[1]).toBe(logs[0]);
  expect(logs[0]).not.toContain(logs[2].split('Round 2')[0]);
});

test("the computer's moves can be skipped", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('');
  await page.evaluate(() => localStorage.setItem('hive-ulysses-settings', '{"speed":"1×"}'));
  await page.reload();
  await page.goto('#/quick?seed=1&watch');
  await page.getByRole('button', { name: 'Skip' }).click();
  await expect(page.getByRole('heading', { name: 'Round 2 of 12' })).toBeVisible({ timeout: 8000 });
  await page.getByRole('button', { name: 'Instant' }).click();
  await expect(player.result).toBeVisible({ timeout: 60_000 });
});

test.describe('at full density', () => {
  test.use({ deviceScaleFactor: 1, cores: 2 });

  test('the board is drawn and playable under WebGL', async ({ page, player }) => {
    await resize(page, { width: 1024, height: 600 });
    await page.goto('?renderer=webgl#/quick?seed=1&hotseat');
    await player.settle();
    expect(await page.locator('.board canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
    // A blank or flat picture would compress to a few kilobytes.
    expect((await page.screenshot({ clip: { x: 350, y: 150, width: 300, height: 250 } })).length).toBeGreaterThan(
      50_000,
    );
    const { name } = await player.active();
    expect(await player.pointTowardsEnemy(2)).toBe(true);
    await player.click();
    await expect(player.log).toContainText(new RegExp(`${name} (walks|runs) to`));
  });

  test('WebGL draws the scenery and its lamps as Canvas does', async ({ page, player }) => {
    await resize(page, { width: 800, height: 500 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    // Edges are smoothed differently, so each patch counts as its mean colour.
    async function patches() {
      const { data, width, channels } = decode(await page.screenshot());
      const means = [];
      for (const [place, level] of data.entries()) {
        const pixel = Math.floor(place / channels);
        const patch =
          (Math.floor(pixel / width / 20) * (width / 20) + Math.floor((pixel % width) / 20)) * channels +
          (place % channels);
        means[patch] = (means[patch] ?? 0) + level / 400;
      }
      return means;
    }
    await page.goto('?renderer=canvas#/quick?seed=1&hotseat');
    await player.settle();
    const onCanvas = await patches();
    await page.goto(page.url().replace('=canvas', '=webgl'));
    await player.settle();
    const countUnlike = async () =>
      (await patches()).filter((mean, place) => Math.abs(mean - onCanvas[place]) > 8).length;
    await expect.poll(countUnlike).toBeLessThan(5);
  });
});
