import { expect, test } from 'vitest';
import { Pacer } from '../../../src/scenes/pacer';
import { Tempo } from '../../../src/ui/battle/Tempo';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const FRAME_MS = 10;

/** Plays a motion to its end, a frame at a time, and gives the time that it took. */
async function timeOf(pacer, duration) {
  const began = pacer.clock;
  let progress = 0;
  const played = pacer.play(duration, (now) => {
    progress = now;
  });
  while (progress < 1) pacer.advance(FRAME_MS);
  await played;
  return pacer.clock - began;
}

test.each([
  [1, 1, 600],
  [2, 1.5, 200],
  [0.6, 2, 1000],
  [Number.POSITIVE_INFINITY, 1, 0],
])('at speed %d and haste %d, a motion of 600 ms takes %d', async (speed, haste, ms) => {
  expect(await timeOf(Object.assign(new Pacer(), { speed, haste }), 600)).toBe(ms);
});

test('a skip ends the motion in play and all later ones, until it is lifted', async () => {
  const pacer = new Pacer();
  const drawn = [];
  const played = pacer.play(500, (progress) => drawn.push(progress));
  pacer.skip();
  await played;
  expect(drawn).toEqual([0, 1]);
  expect(await timeOf(pacer, 500)).toBe(0);
  pacer.resume();
  expect(await timeOf(pacer, 500)).toBe(500);
});

/** Six fighters each make a shot of this many rolls. Gives the time of the round, and what it would be unhurried. */
async function roundOf(controller, rolls) {
  const gang = Object.fromEntries([1, 2, 3, 4, 5, 6].map((row) => [`A${row}`, { at: `A${row}` }]));
  const { world } = stage(openPlan(6, 6), { ...gang, Bob: { at: 'F1' } }, { controllers: [controller] }).table();
  const [pacer, tempo] = [new Pacer(), new Tempo()];
  const lengths = { activated: 100, shot: 500, rolled: 300, activationEnded: FRAME_MS };
  let natural = 0;
  for (const fighter of world.order.slice(0, 6)) {
    const dice = Array(rolls).fill({ type: 'rolled', faces: [4] });
    const events = [{ type: 'activated', fighter }, { type: 'shot' }, ...dice, { type: 'activationEnded' }];
    const acting = { ...world, activation: { ...world.activation, fighter } };
    for (const [place, { type }] of events.entries()) {
      natural += lengths[type];
      await tempo.conduct(pacer, events, place, acting, () => timeOf(pacer, lengths[type]));
    }
  }
  return { taken: pacer.clock, natural };
}

test('a busy round of the computer is hurried into ten seconds', async () => {
  const { taken, natural } = await roundOf('normal', 7);
  expect(natural).toBeGreaterThan(15_000);
  expect(taken).toBeLessThan(10_000);
});

test.each([
  ['a quiet round of the computer', 'normal', 1],
  ["a person's round, however busy,", 'human', 7],
])('%s is not hurried', async (_, controller, rolls) => {
  const { taken, natural } = await roundOf(controller, rolls);
  expect(taken).toBe(natural);
});
