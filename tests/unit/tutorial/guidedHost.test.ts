import { describe, expect, test } from 'vitest';
import { worldAfter } from '../../../src/battle/applyEvent';
import { GuidedHost } from '../../../src/match/GuidedHost';
import { LocalHost } from '../../../src/match/LocalHost';
import { STEPS, stepAt } from '../../../src/tutorial/progress';
import { DEACON, isGuided, VEX } from '../../../src/tutorial/setup';
import { rehearsals, SETUP } from './rehearse.js';

const SEED = 'lessons';
const [way] = rehearsals(SEED);
const stepAfter = (events) => stepAt(worldAfter(SETUP, events), events);

/** Node has no IndexedDB, so the battle is kept as it is in a browser that will not save. */
async function openLessons(id) {
  const local = await LocalHost.open(id);
  const pupil = { met: [], here: true, attending: () => pupil.here };
  pupil.ordered = pupil.read = async (step) => pupil.met.push(step);
  const host = new GuidedHost(local, pupil);
  return { local, host, pupil, events: (await host.join()).events };
}

/** Plays as the screen does. */
async function takeStep({ host, events }, orders) {
  const reply = await (stepAfter(events).task ? host.send(orders.shift()) : host.prompt());
  events.push(...reply.events);
}

const playersOrders = () => way.commands.filter(({ fighter }) => fighter === DEACON || fighter === VEX);

describe('the host of the guided battle', () => {
  test('stops at every step in turn, and gives out just what the engine did', async () => {
    const lessons = await openLessons(await LocalHost.create(SETUP, SEED));
    const orders = playersOrders();
    while (stepAfter(lessons.events)) await takeStep(lessons, orders);
    expect([...new Set(lessons.pupil.met)]).toEqual(STEPS);
    expect(lessons.events).toEqual(way.events);
  });

  test('resumes at the same step when reopened after any command', async () => {
    const id = await LocalHost.create(SETUP, SEED);
    const orders = playersOrders();
    const resumed = new Set();
    for (let lessons = await openLessons(id); stepAfter(lessons.events); lessons = await openLessons(id)) {
      resumed.add(stepAfter(lessons.events));
      await takeStep(lessons, orders);
    }
    // The tests of morale are all rolled by the command that charges, so they are over by the time it is saved.
    expect([...resumed]).toEqual(STEPS.filter(({ lesson }) => lesson !== 'Morale'));
    expect((await openLessons(id)).events).toEqual(way.events);
  });

  test('goes back a step on undo', async () => {
    const lessons = await openLessons(await LocalHost.create(SETUP, SEED));
    const orders = playersOrders();
    while (stepAfter(lessons.events).actor !== VEX) await takeStep(lessons, orders);
    const walk = stepAfter(lessons.events);
    await takeStep(lessons, orders);
    expect(stepAfter(lessons.events)).not.toBe(walk);
    expect(stepAfter((await lessons.host.undo()).events)).toBe(walk);
  });

  test('refuses an order off the lesson until it is skipped, which is saved', async () => {
    const id = await LocalHost.create(SETUP, SEED);
    const { local, host, pupil } = await openLessons(id);
    const end = { type: 'end', fighter: DEACON };
    expect((await host.send(end)).refusal).toContain('sandbags');
    pupil.here = false;
    await local.dismissTutor();
    expect((await host.send(end)).events[0]).toEqual({ type: 'activationEnded', fighter: DEACON });
    expect(isGuided((await (await LocalHost.open(id)).join()).setup)).toBe(false);
  });
});
