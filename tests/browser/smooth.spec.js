// What keeps frames short and memory level: workers that run ahead of the player, and boards that are let go.
import { expect } from '@playwright/test';
import { stage, test } from './fixtures.js';
import { ASH, BO, blues, duel, reds, yard } from './yard.js';

/** Runs in the page. It counts the workers' answers of each kind. */
function countAnswers() {
  const answers = { outlooks: 0, pictures: 0, portraits: 0, debriefs: 0 };
  window.answers = answers;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data: { value } }) => {
        if (value?.[0]?.danger) answers.outlooks += value.length;
        if (value?.pixels) answers.pictures++;
        if (value instanceof ImageBitmap) answers.portraits++;
        if (value?.advice) answers.debriefs++;
      });
    }
  };
}

test.describe('with a core to spare', () => {
  test.use({ cores: 2 });

  test('workers give the odds that the page gave while they were late, and paint new poses', async ({
    page,
    player,
  }) => {
    const held = [];
    const SLOW = /(guide|figure)\.worker/;
    await page.route(SLOW, (route) => held.push(route));
    await page.addInitScript(countAnswers);
    await duel(player);
    async function readOdds() {
      await player.pointAtCell('D5');
      await expect(player.cellPanel).toContainText(/D5.*\d+%threat.*Bo/);
      const cell = await player.cellPanel.textContent();
      await player.pointAtFighter('Bo');
      await expect(player.odds).toContainText('Lasgun');
      return [cell, await player.odds.textContent(), await page.locator('.threats > b').allTextContents()];
    }
    await player.press('t');
    const byPage = await readOdds();
    expect(byPage[2].length).toBeGreaterThan(20);

    await expect.poll(() => held.length).toBe(2);
    for (const route of held) await route.continue();
    await page.waitForFunction((cells) => window.answers.outlooks >= cells, byPage[2].length);
    // The undo makes a new world, of which the page has worked out nothing.
    await player.moveTo('C4');
    await player.press('z');
    await expect(page.locator('.threats > b')).toHaveCount(byPage[2].length);
    expect(await readOdds()).toEqual(byPage);

    await player.pointAtCell('D5');
    await player.key('Watch').click();
    await player.odds.locator('.confirm').click();
    await page.waitForFunction(() => window.answers.pictures > 0);
  });

  test('a long rush leaves the HUD up to date, with the debrief that the page would have given', async ({
    page,
    player,
  }) => {
    await page.addInitScript(countAnswers);
    const crowd = (model) => Array.from({ length: 12 }, (_, place) => ({ ...model, name: `${model.name} ${place}` }));
    await stage(player, {
      level: yard([
        ['A3:B7', 'C2:C3'],
        ['K3:L7', 'J2:J3'],
      ]),
      gangs: [reds(...crowd(ASH)), blues(...crowd(BO))],
      controllers: ['Normal', 'Normal'],
    });
    const read = () =>
      Promise.all([
        page.locator('.account').textContent(),
        page.locator('.goal').textContent(),
        player.fighters(),
      ]).then(([account, goal, fighters]) => [account, goal, fighters.map(({ name, cell }) => `${name} ${cell}`)]);
    await expect(page.locator('.provenance')).toContainText('seed 1');
    const byWorker = await read();
    const answers = await page.evaluate(() => window.answers);
    expect(answers.debriefs).toBe(1);
    expect(answers.portraits).toBeGreaterThan(0);

    await page.reload();
    await expect(page.locator('.provenance')).toContainText('seed 1');
    expect(await page.evaluate(() => window.answers.debriefs)).toBe(0);
    expect(await read()).toEqual(byWorker);
  });
});

test('a battle that is left is let go, and so is its canvas', async ({ page, player }) => {
  await duel(player);
  await page.evaluate(() => {
    window.left = ['.board canvas', '.labels'].map((part) => new WeakRef(document.querySelector(part)));
    location.hash = '#/settings';
  });
  const kept = async () => {
    await page.requestGC();
    return page.evaluate(() => window.left.filter((part) => part.deref()).length);
  };
  await expect.poll(kept).toBe(0);
});

test('the computer waits while the tab is hidden', async ({ page, player }) => {
  await stage(player, {
    level: yard([['B4'], ['H4']]),
    gangs: [reds(ASH), blues(BO)],
    controllers: ['Player', 'Rush'],
  });
  // Playwright keeps its pages in sight, so this does what a browser would: it says so, and holds back the frames.
  await page.evaluate(() => {
    const [ask, held] = [requestAnimationFrame, []];
    const hide = (value) => Object.defineProperty(document, 'hidden', { value, configurable: true });
    hide(true);
    window.requestAnimationFrame = (frame) => held.push(frame);
    window.unhide = () => {
      hide(false);
      window.requestAnimationFrame = ask;
      for (const frame of held) ask(frame);
    };
  });
  await page.keyboard.press('e');
  await expect(page.locator('.order [aria-current="true"]')).toContainText('Bo');
  await page.waitForTimeout(500);
  await expect(player.log).not.toContainText(/Bo (fires|shoots|walks|runs|charges)/);
  await page.evaluate(() => window.unhide());
  await expect(player.log).toContainText(/Bo (fires|shoots|walks|runs|charges)/);
});
