import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld } from '../../../src/battle/world';
import { debriefOf } from '../../../src/present/debrief';
import { deedsOf } from '../../../src/present/debrief/deeds';
import { downfallsTold, fateOf } from '../../../src/present/debrief/fates';
import { copyFor } from '../../../src/replay/copyFor';
import { eventsOf } from '../../../src/replay/record';
import { sum } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle } from '../support/battles';
import { holding, yard } from '../support/proofs';
import { recordOf } from '../support/records';
import { stage } from '../support/stage';

function reckon(game) {
  const { deeds, world } = deedsOf(game.start, game.events);
  const names = (falls) => falls.map(({ fighter }) => world.fighter[fighter].name);
  return Object.fromEntries(
    deeds.map((own, id) => [
      world.fighter[id].name,
      {
        ...own,
        takeDowns: names(own.takeDowns),
        friendsFelled: names(own.friendsFelled),
        finished: names(own.finished),
        fate: [fateOf(world, id, own), ...downfallsTold(world, own).map(({ text }) => text)].join('. '),
      },
    ]),
  );
}
const facing = (weapon, bob = {}, others = {}) =>
  yard({ Ann: { at: 'A3', ...holding(weapon) }, Bob: { at: 'D3', ...bob }, ...others });

test('shots, hits and wounds are counted, and a failed recovery is told after the shot', () => {
  const game = facing('Lasgun', { w: 1 });
  game.play('Ann shoot Bob rapid', [1, 5, 5, 3]);
  game.pass('Ann Bob Bea', [6, 1, 1]);
  const { Ann, Bob } = reckon(game);
  expect(Ann).toMatchObject({ shots: 2, hits: 1, wounds: 1, takeDowns: ['Bob'], finished: [] });
  expect(Bob).toMatchObject({
    woundsTaken: 1,
    fate: "Out of Action. Round 1: shot by Ann's lasgun. Round 1: lost on the recovery roll",
  });
});

test('a death by burning, at the end of the round, goes to whoever lit the fire', () => {
  const game = facing('Flamer');
  game.play('Ann shootAt D3', [1, 1, 4, 1, 4]);
  game.pass('Ann Bob Bea', [6, 6, 6, 1, 1]);
  const { Ann, Bob } = reckon(game);
  expect(Ann).toMatchObject({ shots: 1, hits: 1, wounds: 1, takeDowns: ['Bob'] });
  expect(Bob.fate).toBe("Out of Action. Round 1: burnt by the fire from Ann's flamer");
});

test("a grenade's victims are its thrower's, and a friend among them is no credit", () => {
  const game = facing('Frag grenade', { at: 'H3' }, { Amy: { at: 'F2' } });
  game.play('Ann shootAt G3', [4, 1, 6, 6, 1, 6, 6]);
  expect(reckon(game).Ann).toMatchObject({ shots: 1, hits: 1, wounds: 1, takeDowns: ['Bob'], friendsFelled: ['Amy'] });
});

test('a grenade that cooks off is credited to the shooter, and not to its carrier', () => {
  const game = facing('Lasgun', holding('Frag grenade'), { Ben: { at: 'E3' } });
  game.play('Ann shoot Bob', [3, 1, 6, 1, 6, 6, 1, 6, 6]);
  const { Ann, Bob, Ben } = reckon(game);
  expect([Ann.takeDowns, Bob.friendsFelled]).toEqual([['Bob', 'Ben'], []]);
  expect(Ben.fate).toBe('Out of Action. Round 1: caught when Ann set off a frag grenade');
});

test('the summary counts a burning and a cook-off among the take-downs, and under flames and blasts', () => {
  const [burnt, blown] = [facing('Flamer'), facing('Lasgun', holding('Frag grenade'), { Ben: { at: 'E3' } })];
  burnt.play('Ann shootAt D3', [1, 1, 4, 1, 4]);
  burnt.pass('Ann Bob Bea', [6, 6, 6, 1, 1]);
  blown.play('Ann shoot Bob', [3, 1, 6, 1, 6, 6, 1, 6, 6]);
  const told = [burnt, blown].map(({ start, events, battle }) => {
    const result = { winner: 0, reason: 'lastTeam' };
    const [{ figures, note }] = debriefOf({ world: start, ruleset: RULESET }, events, battle.world, result).facts;
    return [...figures.map(({ value }) => value), note];
  });
  expect(told).toEqual([
    [1, 0, '1 fell to flames and blasts.'],
    [2, 0, '2 fell to flames and blasts.'],
  ]);
});

test("a placed charge is its placer's, even after the placer has gone", () => {
  const game = yard({
    Ann: { at: 'A1', ...holding('Melta bomb') },
    Bob: { at: 'C1', ...holding('Lasgun') },
    Amy: { at: 'A5' },
  });
  game.play('Ann shootAt B1');
  game.play('Ann end');
  game.play('Bob shoot Ann', [4, 4, 6]);
  game.play('Bob move B1');
  game.pass('Amy Bea', [1, 1, 6, 1, 6]);
  const { Ann, Bob } = reckon(game);
  expect(Ann.takeDowns).toEqual(['Bob']);
  expect(Bob.fate).toMatch(/^Out of Action. Round 2: blown up by Ann's melta bomb/);
});

test('a fighter knocked into a pit unwounded is the take-down of whoever shot it', () => {
  const game = stage('...._', { Ann: { at: 'A1', ...holding('Shotgun') }, Bob: { at: 'D1', t: 9 } });
  game.play('Ann shoot Bob', [5, 1, 1, 6]);
  const { Ann, Bob } = reckon(game);
  expect(Ann).toMatchObject({ wounds: 0, takeDowns: ['Bob'] });
  expect(Bob.fate).toBe('Out of Action. Round 1: knocked over an edge by Ann');
});

test("the GM's rulings are nobody's deeds, and a fighter that it adds has its own", () => {
  const game = facing('Lasgun', { w: 2 }, { Ben: { at: 'H1' } });
  game.play('Ann shoot Bob', [5, 5]);
  game.rule({ type: 'setBody', fighter: 'Bob', state: 'out', wounds: 0, fleshWounds: 0 });
  game.rule({ type: 'removeFighter', fighter: 'Ben' });
  game.rule({ type: 'addFighter', side: 0, to: 'B1', recruit: { ...game.start.fighter[0], name: 'Ada' } }, [1]);
  const { Ann, Bob, Ben, Ada } = reckon(game);
  expect(Ann).toMatchObject({ wounds: 1, takeDowns: [] });
  expect([Bob.fate, Ben.fate, Ada.fate]).toEqual([
    "Out of Action. Round 1: by the GM's ruling",
    'Removed by the GM',
    'Standing',
  ]);
  game.rule({ type: 'moveFighter', fighter: 'Bob', to: 'D3' });
  expect(reckon(game).Bob.fate).toBe('Standing');
});

test("in any battle every fall has a cause, and a side's copy credits nobody falsely", () => {
  const causes = new Set();
  for (const [place, battle] of fc.sample(arbitraryBattle, { seed: 5, numRuns: 12 }).entries()) {
    const record = recordOf({ ...battle, meddling: place % 2 ? 0.15 : 0 });
    const read = ({ entries }) => deedsOf(createWorld(battle.setup), eventsOf(entries));
    const [whole, seen] = [read(record), read(copyFor(record, 0).record)];
    const start = { world: createWorld(battle.setup), ruleset: RULESET };
    const debrief = debriefOf(start, eventsOf(record.entries), whole.world, whole.world.result);
    expect(JSON.stringify(debrief)).not.toMatch(/undefined|NaN/);
    for (const [id, own] of whole.deeds.entries()) {
      expect(own.downfalls.length > 0).toBe(whole.world.body[id].state !== 'standing');
      for (const { how } of [...own.downfalls, ...own.takeDowns]) causes.add(how);
      expect(own.hits).toBeLessThanOrEqual(own.shots);
      const victims = ({ takeDowns }) => takeDowns.map(({ fighter, round }) => `${fighter} in ${round}`);
      expect(victims(own)).toEqual(expect.arrayContaining(victims(seen.deeds[id])));
    }
    for (const { world, deeds } of [whole, seen])
      expect(JSON.stringify(deeds.map((own) => downfallsTold(world, own)))).not.toMatch(/undefined/);
    expect(sum(whole.deeds.map(({ wounds }) => wounds))).toBeLessThanOrEqual(
      sum(whole.deeds.map(({ woundsTaken }) => woundsTaken)),
    );
  }
  expect(causes).not.toContain('unseen');
  expect([...causes]).toEqual(expect.arrayContaining(['shot', 'fight', 'fall', 'ruling', 'injuries']));
});
