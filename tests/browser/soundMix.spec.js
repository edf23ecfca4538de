import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { seamOf } from '../../scripts/sounds/measure.js';
import { AUDIBLE, SILENT, test } from './listener.js';

const { effects } = JSON.parse(readFileSync('assets/sounds/sprites.json', 'utf8'));

async function openWithEffects(listener) {
  await listener.openBench({ effects: 1 });
  await listener.untilAudible([['click']]);
}

test('each sound keeps its own side, and a reused voice takes the new one', async ({ listener }) => {
  await openWithEffects(listener);
  const kinds = Object.keys(effects).filter((name) => effects[name].takes[0][1] < 500);
  await listener.hear(
    0.7,
    kinds.map((name) => [name, 1]),
  );
  const [left, right] = await listener.hear(
    0.7,
    kinds.map((name) => [name, -1]),
  );
  expect(left).toBeGreaterThan(0.1);
  expect(right).toBeLessThan(AUDIBLE);

  const [shot, casing] = await listener.hear(0.8, [
    ['stub', -1],
    ['casing', 1],
  ]);
  expect(casing).toBeGreaterThan(AUDIBLE);
  expect(shot).toBeGreaterThan(casing * 2);
  const [one, other] = await listener.hear(0.2, [['click']]);
  expect(one / other).toBeCloseTo(1, 1);
});

test('a repeated sound changes its take and its pitch, and starts only once', async ({ page, listener }) => {
  await openWithEffects(listener);
  await page.evaluate(() => tap.played.splice(0));
  for (let step = 0; step < 10; step++) await listener.hear(0.05, [['step'], ['step']]);
  const played = await page.evaluate(() => tap.played.map(({ offset, source }) => [offset, source.playbackRate.value]));
  expect(played).toHaveLength(10);
  for (const [place, [offset, rate]] of played.entries()) {
    expect(effects.step.takes.map(([start]) => start / 1000)).toContain(offset);
    expect(offset).not.toBe(played[place - 1]?.[0]);
    expect(Math.abs(rate - 1)).toBeLessThan(0.07);
  }
  expect(new Set(played.map(([, rate]) => rate)).size).toBeGreaterThan(5);
});

test('volumes and mute act at once, and effects are not saved up while hidden', async ({ listener }) => {
  await openWithEffects(listener);
  const full = await listener.level(0.4, [['refuse']]);
  await listener.setMix({ effects: 0.25 });
  const quarter = await listener.level(0.4, [['refuse']]);
  expect(20 * Math.log10(quarter / full)).toBeCloseTo(-20, -0.7);

  await listener.setMix({ effects: 1, ambience: 1 });
  await listener.untilAudible();
  await listener.setMix({ effects: 1 });
  await listener.untilSilent();

  for (const silence of [(on) => listener.setMix({ effects: 1, muted: on }), (on) => listener.setHidden(on)]) {
    await listener.hear(0.1, [['round']]);
    await silence(true);
    await listener.hear(0, [['cannon']]);
    await expect.poll(() => listener.state()).toBe('suspended');
    await silence(false);
    await expect.poll(() => listener.state()).toBe('running');
    expect(await listener.level()).toBeLessThan(SILENT);
  }
});

test('music fades in, ducks under a sting and comes back', async ({ page, listener }) => {
  await listener.openBench({ effects: 1, music: 1 });
  await expect.poll(() => listener.level(), { intervals: [0] }).toBeGreaterThan(0.05);
  expect(await page.evaluate(() => tap.fades)).toEqual([{ to: 1, seconds: expect.closeTo(2.5, 0) }]);
  // With the sting hard left, the right ear has only music.
  await listener.hear(0.4, [['victory', -1]]);
  const [sting, music] = await listener.hear(1);
  expect(sting).toBeGreaterThan(0.2);
  expect(music).toBeLessThan(0.03);
  await expect.poll(async () => (await listener.hear(0.2))[1], { intervals: [0] }).toBeGreaterThan(0.05);
});

test('the loudest sounds, together on one side at full volume, do not clip', async ({ listener }) => {
  await listener.openBench({ effects: 1, ambience: 1, music: 1 });
  await listener.untilAudible();
  const pile = [
    'demolition',
    'explosion',
    'cannon',
    'shotgun',
    'bolt',
    'plasma',
    'stub',
    'auto',
    'hit',
    'wound',
    'out',
    'dice',
    'victory',
  ];
  const peak = await listener.level(
    1,
    pile.map((name) => [name, -1]),
  );
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});

test('the loops have no seam as the browser decodes and repeats them', async ({ page, listener }) => {
  await listener.openBench({ ambience: 1, music: 1 });
  await expect.poll(() => page.evaluate(() => tap.played.length)).toBe(2);
  for (const loop of [0, 1]) {
    // Six seconds about the join, rendered with the buffer and loop points that the game is playing.
    const { rate, ears } = await page.evaluate(async (loop) => {
      const { buffer, loop: repeats, loopStart, loopEnd } = tap.played[loop].source;
      const context = new OfflineAudioContext(2, buffer.sampleRate * 6, buffer.sampleRate);
      const source = new AudioBufferSourceNode(context, { buffer, loop: repeats, loopStart, loopEnd });
      tap.connect.call(source, context.destination);
      tap.start.call(source, 0, loopEnd - 3);
      const heard = await context.startRendering();
      return { rate: buffer.sampleRate, ears: [0, 1].map((ear) => heard.getChannelData(ear).join()) };
    }, loop);
    for (const ear of ears) {
      const samples = Float32Array.from(ear.split(','));
      expect(Math.max(...samples.subarray(-1000))).toBeGreaterThan(AUDIBLE);
      const { step, splash } = seamOf(samples, rate * 3);
      expect(step).toBeLessThan(1);
      expect(splash).toBeLessThan(3);
    }
  }
});

test('files that will not decode are passed over, and the rest still play', async ({ page, listener }) => {
  await page.route(/(effects|music)-.*mp3/, (route) => route.fulfill({ body: 'Not audio' }));
  await listener.openBench({ effects: 1, ambience: 1, music: 1 });
  await listener.untilAudible([['victory']]);
  expect(await page.evaluate(() => tap.played.length)).toBe(1);
});
