import { expect, test } from 'vitest';
import { readReplay, replayFile } from '../../../src/replay/file';
import { scenarioNamed } from '../../../src/ruleset/scenarios';
import { recordOf } from '../support/records';

const record = recordOf({ commands: 0 });
const opening = (change) => () => readReplay(JSON.parse(JSON.stringify(replayFile({ ...record, ...change }))));
const carried = (fighter, carrier) => ({ type: 'carried', fighter, carrier, how: 'lifted' });

test.each([
  [[{ type: 'propDone', prop: 0, fighter: 0 }], 'events[0] names a prop that this battle does not have'],
  [[{ type: 'propPlaced', kind: 'cage', cell: 0, fighter: 99 }], 'events[0] names a fighter that'],
  [[{ type: 'groundMarked', kind: 'exit', team: 0, cells: [99999] }], 'events[0] names a cell that'],
  [[carried(0, 99)], 'events[0] names a fighter that'],
  [[carried(0, 0)], 'events[0] has a fighter carried by itself'],
  [[carried(0, 1), carried(1, 2), carried(2, 0)], 'events[2] has a fighter carried by itself, or by its own load'],
])('a file with %j is refused, with the place', (events, fault) => {
  const entries = [...record.entries, { command: null, by: null, events, question: null }];
  expect(opening({ entries })).toThrow(`entries[1].${fault}`);
});

test('a file whose prisoner does not exist is refused', () => {
  const { name, roles, props } = scenarioNamed('rescue').value;
  const scenario = { id: 'rescue', name, roles, props, prisoner: 99 };
  expect(opening({ setup: { ...record.setup, scenario } })).toThrow('setup.scenario.prisoner names a fighter that');
});
