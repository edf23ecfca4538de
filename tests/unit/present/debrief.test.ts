import fc from 'fast-check';
import { expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { createWorld } from '../../../src/battle/world';
import { debriefOf } from '../../../src/present/debrief';
import { clashesOf } from '../../../src/present/debrief/clashes';
import { expectedOf, takeDownsIn } from '../../../src/present/debrief/records';
import { scriptedDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';
import { stage } from '../support/stage';

const BATTLES = fc.sample(arbitraryBattle, { seed: 31, numRuns: 120 }).map((battle) => {
  const steps = stepsOf(battle);
  const { world } = steps.at(-1).battle;
  return { start: { world: createWorld(battle.setup), ruleset: RULESET }, events: eventsOf(steps), world };
});

function debriefAfter(game, order, faces) {
  const { battle, events } = submit(RULESET, { ...game.battle, dice: scriptedDice(faces) }, order);
  const debrief = debriefOf(game.table(), events, battle.world, battle.world.result);
  return { ...debrief, takeDowns: debrief.deeds.map(({ takeDowns }) => takeDowns.length) };
}

test('a fighter shot dead in the open is told to take cover', () => {
  const cast = { Bob: { at: 'A1', weapons: ['Lasgun'] }, Ann: { at: 'F1' } };
  const game = stage('......', cast, { controllers: ['human', 'normal'] });
  const shot = { type: 'shoot', fighter: 1, target: 0, slot: 0, mode: 'single' };
  const { facts, advice, takeDowns, lastRoll } = debriefAfter(game, shot, [5, 5, 5]);
  expect(facts.map(({ id, figures }) => [id, ...figures.map(({ value, beside }) => `${value} ${beside}`)])).toEqual([
    ['takeDowns', '0 in 0 attacks', '1 in 1 attack'],
    ['cover', '1 of 1 time', '0 of 0 times'],
  ]);
  expect(advice).toMatchObject({ title: 'Next time', id: 'cover', because: 'You were taken down once with no cover.' });
  expect([takeDowns, lastRoll]).toEqual([[0, 1], undefined]);
});

test('a defender has the credit for a charger that it fells, and in hot seat the loser is advised', () => {
  const game = stage('....', { Ann: { at: 'A1' }, Bob: { at: 'D1' } });
  const charge = { type: 'charge', fighter: 0, target: 1, to: 2, held: [] };
  const { advice, takeDowns } = debriefAfter(game, charge, [2, 4, 5, 5]);
  expect(takeDowns).toEqual([0, 1]);
  expect(advice).toMatchObject({ title: 'Next time, Gang A', id: 'rash' });
});

test('over many battles, take-downs come to what the odds expected', () => {
  const clashes = BATTLES.flatMap(({ start, events }) => clashesOf(start, events));
  const spread = Math.sqrt(clashes.reduce((total, { chance }) => total + chance * (1 - chance), 0));
  expect(takeDownsIn(clashes)).toBeGreaterThan(200);
  expect(Math.abs(takeDownsIn(clashes) - expectedOf(clashes))).toBeLessThan(3 * spread);
});

test('every battle has a debrief in whole sentences, with the roll if a bottle test ended it', () => {
  let rolls = 0;
  for (const { start, events, world } of BATTLES) {
    const { facts, advice, lastRoll } = debriefOf(start, events, world, world.result);
    expect(JSON.stringify([facts, advice, lastRoll?.text])).not.toMatch(/undefined|NaN/);
    for (const { figures } of facts) expect(figures).toHaveLength(new Set(world.sides.map(({ team }) => team)).size);
    if (!lastRoll) continue;
    expect(events.findLast(({ faces }) => faces)).toMatchObject({
      purpose: 'bottle',
      verdict: 'fail',
      faces: lastRoll.faces,
    });
    rolls++;
  }
  expect(rolls).toBeGreaterThan(5);
});
