import { expect } from '@playwright/test';
import { AUDIBLE, test } from './listener.js';

const OFF = { effects: 0, ambience: 0, music: 0 };

test.use({ viewport: { width: 844, height: 390 } });

async function open(page, address, settings) {
  await page.addInitScript((json) => localStorage.setItem('hive-ulysses-settings', json), JSON.stringify(settings));
  await page.goto(address);
  await page.getByRole('button').first().waitFor();
}

test('sound waits for a gesture, loads effects first, and survives a hidden tab and an interruption', async ({
  page,
  listener,
}) => {
  await open(page, '#/setup', {});
  expect([await listener.state(), listener.fetched]).toEqual([undefined, []]);
  await listener.gesture();
  await listener.untilAudible();
  expect(listener.fetched).toEqual(['effects', 'ambience', 'music']);

  await listener.setHidden(true);
  await expect.poll(() => listener.state()).toBe('suspended');
  await listener.setHidden(false);
  await listener.untilAudible();

  // As in a phone call: the system takes the audio, and refuses to give it back for a while.
  await page.evaluate(() => {
    tap.context.resume = () => Promise.reject(new DOMException('Busy', 'InvalidStateError'));
    return tap.context.suspend();
  });
  await listener.gesture();
  expect(await listener.state()).toBe('suspended');
  await page.evaluate(() => delete tap.context.resume);
  await listener.gesture();
  await listener.untilAudible();
  expect(await page.evaluate(() => tap.played.length), 'each loop started once').toBe(2);
});

for (const loop of ['ambience', 'music']) {
  test(`the saved settings can leave only the ${loop}, and nothing else is fetched`, async ({ page, listener }) => {
    await open(page, '#/setup', { ...OFF, [loop]: 1 });
    await listener.gesture();
    await listener.untilAudible();
    expect(listener.fetched).toEqual([loop]);
  });
}

test('a muted game starts no audio and fetches none', async ({ page, listener }) => {
  await open(page, '#/setup', { muted: true });
  await page.getByRole('button', { name: 'Automatic' }).click();
  expect([await listener.state(), listener.fetched]).toEqual([undefined, []]);
});

test('with only effects turned up, a battle is heard from left and right', async ({ page, listener }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '#/quick?seed=1&watch', { ...OFF, effects: 1, speed: '2×' });
  await listener.gesture();
  const imbalance = async () => {
    const ears = await listener.hear(0.1);
    return Math.max(...ears) > AUDIBLE ? Math.max(...ears) / Math.min(...ears) : 1;
  };
  await expect.poll(imbalance, { intervals: [0], timeout: 60_000 }).toBeGreaterThan(1.1);
  expect(listener.fetched).toEqual(['effects']);
});

test('a battle plays to its result with no Web Audio', async ({ page, player, listener }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await open(page, '#/quick?seed=1&watch', { speed: 'Instant' });
  await listener.gesture();
  await expect(player.result).toBeVisible({ timeout: 60_000 });
  expect(listener.fetched).toEqual([]);
});
