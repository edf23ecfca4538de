import { expect } from '@playwright/test';
import { bothCopies, breakOnce, bulletin, button, test, trouble } from '../browser/sabotage.js';
import { duel } from '../browser/yard.js';
import { acting, round } from './places.js';

const FAULTS = {
  async 'a render'({ page }) {
    await breakOnce(page, 'Document', 'createElementNS');
    await page.keyboard.press('Escape');
  },
  async 'a frame'(player) {
    await breakOnce(player.page, 'CanvasRenderingContext2D', 'drawImage');
    await player.page.mouse.move(600, 300);
    await player.page.mouse.wheel(0, 300);
  },
  async 'an order'(player) {
    await player.page.evaluate(() => {
      const { findLastIndex } = Array.prototype;
      Array.prototype.findLastIndex = function (...given) {
        if (!this[0]?.events) return findLastIndex.apply(this, given);
        Array.prototype.findLastIndex = findLastIndex;
        throw new TypeError('sabotage');
      };
    });
    await player.key('End turn').click();
  },
  'a forgotten promise': ({ page }) => page.evaluate(() => void setTimeout(async () => null.sabotage)),
};

for (const [place, cause] of Object.entries(FAULTS))
  test(`an error in ${place} offers the battle, which goes on`, async ({ page, player }) => {
    await duel(player);
    await player.moveTo('D6');
    await cause(player);
    await expect(trouble(page)).toContainText('Something went wrong');
    await bothCopies(button(page, /Download the battle/));
    await button(page, /Download the battle/).click();
    await button(page, 'Carry on').click();
    await player.settle();
    expect((await player.find('Ash')).cell).toBe('D6');
    const { name } = await player.active();
    await player.key('End turn').click();
    await expect(acting(player)).not.toHaveText(name);
  });

test('an error tells nothing of the unspotted, and nor does the players’ copy', async ({ page, player }) => {
  await page.goto('#/quick?seed=1&scenario=raid&defend');
  await player.settle();
  await page.evaluate(() => void setTimeout(() => reportError(new Error('Vex is at C4'))));
  const { whole, forPlayers } = await bothCopies(button(page, /Download the battle/));
  await expect(trouble(page)).not.toContainText('C4');
  const eventsIn = ({ entries }) => JSON.stringify(entries.flatMap(({ events }) => events));
  expect(forPlayers.copyFor).toEqual(expect.any(Number));
  expect(eventsIn(forPlayers)).not.toBe(eventsIn(whole));
});

test('an error outside a battle is told in passing', async ({ player: { page } }) => {
  await page.goto('#/settings');
  await expect(button(page, 'Largest')).toBeVisible();
  await page.evaluate(() => void setTimeout(() => reportError(new Error('sabotage'))));
  await expect(bulletin(page, 'Something went wrong')).toBeVisible();
});

test('a screen that cannot be fetched says so', async ({ player: { page } }) => {
  await page.route('**/MapsScreen-*.js', (route) => route.abort());
  await page.goto('#/maps');
  await expect(trouble(page)).toContainText('could not be fetched');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(page.getByRole('region', { name: 'Your maps' })).toBeVisible();
});

const SILENCES = {
  'no Web Audio': (page) => page.addInitScript(() => delete window.AudioContext),
  'audio that throws': (page) =>
    page.addInitScript(() => {
      window.AudioContext = class {
        constructor() {
          throw new DOMException('No device', 'NotSupportedError');
        }
      };
    }),
  'sounds that are missing': (page) => page.route('**/*.mp3', (route) => route.fulfill({ status: 404 })),
  'sounds that are cut off': (page) => page.route('**/*.mp3', (route) => route.abort()),
  'sounds that are damaged': (page) => page.route('**/*.mp3', (route) => route.fulfill({ body: 'noise' })),
};

for (const [silence, cause] of Object.entries(SILENCES))
  test(`with ${silence}, the player is told once and plays on`, async ({ page, player }) => {
    await cause(page);
    await duel(player);
    await player.press('m', 'e');
    await expect(bulletin(page, 'No sound')).toBeVisible();
    await button(page, 'Close: No sound').click();
    await player.key('End turn').click();
    await expect(round(page, 2)).toBeVisible();
    await expect(bulletin(page, 'No sound')).toHaveCount(0);
  });

test('sounds that failed are fetched again', async ({ page, player }) => {
  await SILENCES['sounds that are missing'](page);
  await duel(player);
  await player.press('m', 'e');
  await expect(bulletin(page, 'No sound')).toBeVisible();
  await page.unrouteAll();
  const fetched = Promise.all(
    ['effects', 'music'].map((name) => page.waitForResponse((got) => got.url().includes(name) && got.ok())),
  );
  await button(page, 'Try again').click();
  await fetched;
  await expect(bulletin(page, 'No sound')).toHaveCount(0);
});
