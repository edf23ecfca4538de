import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent, worldAfter } from '../../../src/battle/applyEvent';
import { eventSchema } from '../../../src/battle/events';
import { isOnBoard, teamOf } from '../../../src/battle/queries/fighters';
import { teamSees } from '../../../src/battle/queries/sight';
import { createWorld } from '../../../src/battle/world';
import { NOWHERE } from '../../../src/board/terrain';
import { battleLog } from '../../../src/present/log/battleLog';
import { verify } from '../../../src/present/verification';
import { copyFor } from '../../../src/replay/copyFor';
import { readReplay, replayFile } from '../../../src/replay/file';
import { battleFrom, eventsOf, isOver } from '../../../src/replay/record';
import { Timeline } from '../../../src/replay/Timeline';
import { arbitraryBattle } from '../support/battles';
import { brawlSetup, recordOf, starterSetup } from '../support/records';
import { faultsIn } from '../support/soundness';

const saved = (record) => JSON.parse(JSON.stringify(replayFile(record)));
const forAnyRecord = (seed, numRuns, check, each = undefined) =>
  fc.assert(
    fc.property(arbitraryBattle, fc.integer({ min: 5, max: 120 }), (battle, commands) => {
      check(recordOf({ ...battle, meddling: 0.35, commands }, each));
    }),
    { seed, numRuns: Number(process.env.RUNS ?? numRuns), endOnFailure: true },
  );

test('whatever the GM rules, the world stays sound and the record gives the very battle, dice included', () => {
  const kinds = new Set();
  forAnyRecord(
    1,
    30,
    (record) => {
      for (const { type } of eventsOf(record.entries)) kinds.add(type);
    },
    (battle, record) => {
      expect(faultsIn(battle.world)).toEqual([]);
      expect(JSON.stringify(battleFrom(record))).toBe(JSON.stringify(battle));
    },
  );
  const all = eventSchema.options.map(({ shape }) => shape.type.value);
  const rulings = all.slice(all.indexOf('ruled'), all.indexOf('sighted'));
  expect(rulings.filter((type) => !kinds.has(type))).toEqual([]);
});

test('seeking to any moment, in any order, equals playing from the start', () => {
  forAnyRecord(2, 12, ({ setup, entries }) => {
    const events = eventsOf(entries);
    const timeline = new Timeline(setup, events);
    const world = createWorld(setup);
    const picture = (at) =>
      JSON.stringify({ ...at, fighter: at.fighter.map(({ stats, modifiers }) => [stats, modifiers]) });
    const played = [picture(world)];
    for (const event of events) {
      applyEvent(world, event);
      played.push(picture(world));
    }
    for (const moment of fc.sample(fc.shuffledSubarray([...played.keys()], { minLength: played.length }), {
      seed: 1,
      numRuns: 1,
    })[0]) {
      const sought = timeline.worldAt(moment);
      expect(picture(sought)).toBe(played[moment]);
      // A caller's changes must not reach a snapshot.
      sought.position.fill(NOWHERE);
    }
    expect(timeline.worldAt(events.length)).toEqual(world);
  });
});

test("every record survives its file and verifies, and so does the public's copy once the battle is over", () => {
  forAnyRecord(3, 25, (record) => {
    expect(verify(readReplay(saved(record)))).toMatchObject({ verified: true, firstDifference: null });
    const copy = saved(copyFor(record, 'all').record);
    expect(verify(readReplay(copy))).toMatchObject({ verified: isOver(record), firstDifference: null });
    expect(JSON.stringify(copy)).not.toMatch(isOver(record) ? /SECRET-[g01]/ : /SECRET-[g01]|"seed":"/);
  });
});

test("a team's copy has no enemy that it cannot see or has not heard, no secret, and each fighter it can see as it is", () => {
  let hidden = 0;
  const check = (record, team = 0) => {
    const events = eventsOf(record.entries);
    const { record: copy, moments } = copyFor(record, team);
    expect(JSON.stringify(readReplay(saved(copy)))).not.toMatch(
      new RegExp(`SECRET-[g${1 - team}]|"seed":"|"command":\\{`),
    );
    const told = eventsOf(copy.entries);
    expect(battleLog(copy.setup, told).world.result).toEqual(worldAfter(record.setup, events).result);
    const [truth, view] = [new Timeline(record.setup, events), new Timeline(copy.setup, told)];
    for (const [place, event] of events.entries()) {
      const attacks = ['shot', 'shotAt', 'fought'].includes(event.type);
      if (!attacks && event.type !== 'activated') continue;
      const [world, known] = [truth.worldAt(place + 1), view.worldAt(moments[place + 1])];
      if (attacks) {
        expect(known.position[event.fighter]).toBe(world.position[event.fighter]);
        continue;
      }
      const seen = (id) =>
        isOnBoard(world, id) && (teamOf(world, id) === team || teamSees(world, team, world.position[id]));
      expect(known.position).toEqual(world.position.map((cell, id) => (seen(id) ? cell : NOWHERE)));
      const states = ({ body, arms, watch }) => body.map((_, id) => seen(id) && [body[id], arms[id], watch[id]]);
      expect(states(known)).toEqual(states(world));
      hidden += known.unseen.length;
    }
  };
  forAnyRecord(4, 15, check);
  check(recordOf({ setup: starterSetup('normal', 1), meddling: 0.1 }));
  // Here a fighter leaves sight, and comes back into it on the last cell of the same move.
  check(recordOf({ setup: brawlSetup('normal'), seed: 'b', commands: 68 }), 1);
  expect(hidden).toBeGreaterThan(100);
});
