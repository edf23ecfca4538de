import { expect, test } from 'vitest';
import { findNamed } from '../../../src/content/names';
import { builtInDrills } from '../../../src/drills/catalogue';
import { orderFor } from '../../../src/drills/drill';
import type { DrillStep } from '../../../src/drills/drillFile';
import { verdictOn } from '../../../src/drills/goals';
import { DrillHost } from '../../../src/match/DrillHost';

function open(id: string) {
  const drill = findNamed(builtInDrills(), 'drill', id).value;
  const host = new DrillHost(drill);
  return { drill, host, send: (step: DrillStep) => host.send(orderFor(host.attempt.battle.world, step)) };
}

test('an order that is undone is not judged', async () => {
  const { drill, host, send } = open('duck');
  await send({ type: 'move', to: 'I9' });
  expect(verdictOn(host.attempt).findings[1].met).toBe(true);
  expect(await host.undo()).toMatchObject({ events: drill.opening, kept: drill.opening.length });
  expect(verdictOn(host.attempt).findings[1].met).toBe(false);
});

test('a drill stops as its round ends, and only a restart goes back from there', async () => {
  const { drill, host, send } = open('flank');
  const reply = await send({ type: 'end' });
  expect('events' in reply && reply.events.map(({ type }) => type)).toEqual(['activationEnded', 'roundEnded']);
  expect(await host.undo()).toEqual({ refusal: 'The drill is over.' });
  expect(await host.send({ type: 'end', fighter: 0 })).toHaveProperty('refusal');
  const { seed } = host.attempt.record;
  expect(await host.restart(false)).toMatchObject({ events: drill.opening });
  expect(host.attempt.record.seed).not.toBe(seed);
});

test('while the solution is shown, no other order is taken', async () => {
  const { drill, host, send } = open('flank');
  await host.restart(true);
  expect(await send({ type: 'end' })).toHaveProperty('refusal');
  for (const step of drill.solution) {
    expect(host.nextStep).toBe(step);
    expect(await send(step)).toHaveProperty('events');
  }
  expect(verdictOn(host.attempt).passed).toBe(true);
});
