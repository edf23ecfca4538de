import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { rollsDice } from '../../../src/battle/events';
import { isOnBoard, teamOf } from '../../../src/battle/queries/fighters';
import { createWorld } from '../../../src/battle/world';
import { NOWHERE } from '../../../src/board/terrain';
import { reelOf } from '../../../src/present/replay/reel';
import { reportOf } from '../../../src/present/report/report';
import { verify } from '../../../src/present/verification';
import { branchOf } from '../../../src/replay/branch';
import { copyFor } from '../../../src/replay/copyFor';
import { readReplay, replayFile } from '../../../src/replay/file';
import { overruled } from '../../../src/replay/overrule';
import { battleFrom, eventsOf } from '../../../src/replay/record';
import { TeamView } from '../../../src/replay/TeamView';
import { Timeline } from '../../../src/replay/Timeline';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios } from '../../../src/ruleset/scenarios';
import { recordOf } from '../support/records';
import { arbitraryScenarioBattle } from '../support/scenarioBattles';

const saved = (record) => JSON.parse(JSON.stringify(replayFile(record)));
const idOf = ({ setup }) => setup.scenario?.id ?? 'skirmish';
const EACH = Number(process.env.RUNS ?? 1);
const SAMPLES = fc.sample(arbitraryScenarioBattle, { seed: 3, numRuns: 20 * EACH + 40 });

/** What would leave a figure or a prop with nowhere to be drawn. */
function undrawableIn({ position, carrier, unseen, fighter }, settled) {
  return fighter.flatMap(({ name }, id) => {
    const checks = {
      'is unseen, and somewhere': unseen.includes(id) && position[id] !== NOWHERE,
      'is unseen twice': unseen.indexOf(id) !== unseen.lastIndexOf(id),
      'rides somebody unseen': unseen.includes(carrier[id]),
      'is apart from its carrier': settled && carrier[id] !== null && position[id] !== position[carrier[id]],
      'shares a cell':
        settled &&
        position[id] !== NOWHERE &&
        carrier[id] === null &&
        position.some((cell, other) => other !== id && carrier[other] === null && cell === position[id]),
    };
    return Object.keys(checks).flatMap((fault) => (checks[fault] ? `${name} ${fault}` : []));
  });
}

const ACTED_ON_THE_BOARD = ['moved', 'shot', 'shotAt', 'fought', 'deedBegan', 'carried', 'treated', 'finishedOff'];

function checkView({ setup, entries }, team, fog) {
  const [view, truth, known] = [new TeamView(setup, team, fog), createWorld(setup), createWorld(setup)];
  for (const event of eventsOf(entries)) {
    applyEvent(truth, event);
    for (const told of view.watchAll([event]).flat()) {
      const actors = ACTED_ON_THE_BOARD.includes(told.type) ? [told.fighter, told.target, told.carrier] : [];
      const faults = actors.flatMap((id) => (known.unseen.includes(id) ? `${id} takes part unseen` : []));
      applyEvent(known, told);
      faults.push(...undrawableIn(known, told.type === 'activated'));
      if (faults.length) expect({ faults, told, event, team, fog }).toEqual({});
    }
    if (event.type !== 'activated') continue;
    const stateOf = (world) => (_, id) =>
      !known.unseen.includes(id) &&
      isOnBoard(truth, id) && [
        world.position[id],
        world.carrier[id],
        world.body[id],
        world.arms[id],
        world.fighter[id],
        world.movedIn[id] === world.round,
      ];
    expect(known.fighter.map(stateOf(known))).toEqual(truth.fighter.map(stateOf(truth)));
    expect([known.props, known.hidden, known.caged]).toEqual([truth.props, truth.hidden, truth.caged]);
    if (!fog) expect(known.unseen.toSorted()).toEqual(truth.hidden.filter((id) => teamOf(truth, id) !== team).sort());
  }
}

test.each(builtInScenarios().map(({ id }) => id))('a replay of %s verifies, seeks, branches and is overruled', (id) => {
  const battles = SAMPLES.filter((battle) => idOf(battle) === id).slice(0, EACH);
  expect(battles).not.toEqual([]);
  for (const [place, battle] of battles.entries()) {
    const record = readReplay(saved(recordOf({ ...battle, meddling: place % 2 ? 0.1 : 0, commands: 110 })));
    const events = eventsOf(record.entries);
    expect(verify(record)).toMatchObject({ verified: true });
    expect(new Timeline(record.setup, events).worldAt(events.length)).toEqual(battleFrom(record).world);

    const controllers = record.setup.sides.map(() => 'rush');
    const branch = branchOf(RULESET, record, { moment: events.length >> 1, name: '', seed: 'other', controllers });
    expect(verify(branch)).toMatchObject({ verified: true });
    const event = events.findLastIndex(rollsDice);
    if (event >= record.entries[0].events.length) {
      const changed = overruled(RULESET, record, { event, faces: events[event].faces.map(() => 1) }, () => null);
      expect(verify(changed)).toMatchObject({ verified: true });
    }

    for (const team of new Set(record.setup.sides.map((side) => side.team))) {
      for (const fog of [true, false]) checkView(record, team, fog);
      const copy = readReplay(saved(copyFor(record, team).record));
      expect(reelOf(copy, team).last.result).toEqual(battleFrom(record).world.result);
      expect(reportOf(copy).length).toBeGreaterThan(2);
    }
  }
});
