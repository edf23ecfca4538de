import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { ASH, BO, blues, duel, reds, yard } from './yard.js';

const SETTINGS = 'hive-ulysses-settings';

test('a cell shows who threatens it, and the map of threats agrees with it', async ({ page, player }) => {
  const gangs = [reds(fighter('Ash', [], { i: 10, ws: 10, a: 4 })), blues(fighter('Bo', ['Stub pistol']))];
  await stage(player, { level: yard([['B6'], ['L6']]), gangs });
  await player.pointAtCell('E6');
  const row = player.cellPanel.getByRole('row', { name: /Bo/ });
  await expect(row).toContainText(/Shot \d+%/);
  const [chance] = /\d+/.exec(await player.cellPanel.locator('.headline').textContent());
  await expect(row).toContainText(`Shot ${chance}%`);
  await page.getByRole('button', { name: 'Show the threat to every cell' }).click();
  await player.settle();
  const at = await player.placeOfCell('E6');
  const written = await page.locator('.threats b').evaluateAll(
    (labels, { x, y }) =>
      labels.flatMap((label) => {
        const { left, right, top, bottom } = label.getBoundingClientRect();
        return left < x && x < right && top < y && y < bottom ? [label.textContent] : [];
      }),
    at,
  );
  expect(written).toEqual([chance]);
});

test('a portrait pins a card, and each figure on it and in the odds explains itself', async ({ page, player }) => {
  await duel(player);
  await page.getByRole('navigation', { name: 'Initiative order' }).getByRole('button', { name: /Bo/ }).click();
  await player.card.getByText('Autogun').hover();
  await expect(player.hint).toContainText('Rapid fire');
  await player.key('Shoot').click();
  for (const figure of await player.odds.locator('.reasons li, .steps > div, .outcomes li, .headline').all()) {
    await figure.hover();
    await expect(player.hint).toContainText((await figure.getAttribute('data-hint')) ?? 'a hint');
  }
  await page.locator('.gang').first().hover();
  await expect(player.hint).toContainText(/bottle test/i);
});

test('the bottle meter counts a loss', async ({ page, player }) => {
  const extras = ['Al', 'Cy', 'Di'].map((name) => fighter(name, []));
  await stage(player, { level: yard([['A4:A7'], ['L7']]), gangs: [reds(ASH, ...extras), blues(BO)] });
  const meter = page.locator('.gang').first();
  await expect(meter).toContainText('Bottle test in 2');
  await player.press('8', 'Enter');
  await expect(meter).toContainText(/1\/4 lost.*Bottle test in 1/);
});

test('any key or click skips, and the press that skips gives no order', async ({ page, player }) => {
  await duel(player, [['A6'], ['L1']]);
  await player.press('Escape');
  await page.getByRole('button', { name: 'Cinematic' }).click();
  await player.press('Escape');
  // With frames held back, an animation can end only by being skipped.
  const whileFrozen = async (act) => {
    await page.evaluate(() => {
      const [real, held] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (frame) => held.push(frame);
      window.thaw = () => {
        window.requestAnimationFrame = real;
        for (const frame of held) real(frame);
      };
    });
    await player.click();
    await expect(page.locator('.hud')).toHaveAttribute('aria-busy', 'true');
    await act();
    await expect(page.locator('.hud')).toHaveAttribute('aria-busy', 'false');
    await page.evaluate(() => window.thaw());
    await player.settle();
  };
  await player.pointAtCell('C6');
  await whileFrozen(() => page.keyboard.press('e'));
  expect(await player.active()).toMatchObject({ name: 'Ash', cell: 'C6' });
  const beyond = await player.placeOfCell('E6');
  await player.pointAtCell('D6');
  await whileFrozen(() => page.mouse.dblclick(beyond.x, beyond.y));
  expect(await player.active()).toMatchObject({ name: 'Ash', cell: 'D6' });
});

test('settings take effect at once and are kept, those of version 0.1.0 among them', async ({ page, player }) => {
  await page.goto('#/settings');
  const released = { enemySpeed: '4×', overwatch: ['never', 'ask', 'ask', 'always'], muted: true };
  await page.evaluate(([key, json]) => localStorage.setItem(key, json), [SETTINGS, JSON.stringify(released)]);
  await page.reload();
  for (const name of ['4×', 'Muted'])
    await expect(page.getByRole('button', { name })).toHaveAttribute('aria-pressed', 'true');

  const height = async () => (await page.getByRole('heading', { name: 'Picture' }).boundingBox()).height;
  const normal = await height();
  await page.getByRole('button', { name: 'Largest' }).click();
  await page.getByRole('slider', { name: 'music' }).press('Home');
  await page.reload();
  expect((await height()) / normal).toBeCloseTo(1.3, 1);
  await expect(page.getByRole('slider', { name: 'music' })).toHaveValue('0');
  expect(JSON.parse(await player.page.evaluate((key) => localStorage.getItem(key), SETTINGS))).toMatchObject({
    speed: '4×',
    overwatch: released.overwatch,
  });
});

test('the board lives, and under reduced motion it is still', async ({ page, player }) => {
  await page.goto('#/quick?seed=1&level=sump-outfall&hotseat');
  await player.settle();
  const changes = () =>
    page
      .locator('.board canvas')
      .first()
      .evaluate(async (canvas) => {
        const before = canvas.toDataURL('image/jpeg');
        for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL('image/jpeg') !== before;
      });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(changes).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await changes()).toBe(true);
});
