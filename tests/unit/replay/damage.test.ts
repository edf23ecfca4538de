import { expect, test } from 'vitest';
import { createWorld } from '../../../src/battle/world';
import { clashesOf } from '../../../src/present/debrief/clashes';
import { whyNotRun } from '../../../src/replay/branch';
import { readReplay, replayFile } from '../../../src/replay/file';
import { eventsOf } from '../../../src/replay/record';
import { RULESET } from '../../../src/ruleset/ruleset';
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

function withFirstSide(change) {
  const [first, ...others] = record.setup.sides;
  return { setup: { ...record.setup, sides: [{ ...first, ...change(first) }, ...others] } };
}
const withGun = (figures) =>
  withFirstSide(({ fighters: [first, ...others] }) => ({
    fighters: [{ ...first, weapons: [{ ...first.weapons[0], ...figures }] }, ...others],
  }));

test.each([
  ['there can be no team 14', withFirstSide(() => ({ team: 13 }))],
  ['shots is over the limit of 24', withGun({ shots: 1e9 })],
  ['hits is over the limit of 36', withGun({ hits: '9D12+999' })],
  ['template.size is over the limit of 64', withGun({ template: { shape: 'blast', size: 1e9 } })],
  ['hits: expected a whole number, or dice such as "D6+1", and not "lots"', withGun({ hits: 'lots' })],
  ['copyFor: expected one of all, gm, or a number, and not null', { copyFor: null }],
])('a set-up that could not be played is refused: %s', (fault, change) => expect(opening(change)).toThrow(fault));

const withEvents = (...events) => ({
  entries: [...record.entries, { command: null, by: null, events, question: null }],
});
const marked = (marks) => ({
  type: 'bodyChanged',
  fighter: 0,
  body: { state: 'standing', wounds: 1, fleshWounds: 0, marks, spent: [] },
  casualties: 0,
});

test('no rule is run on a battle with a mark that the rules lack, though it has worn off', () => {
  const [opened] = record.entries;
  const entries = [{ ...opened, events: [...opened.events, marked(['hexed']), marked([])] }];
  expect(whyNotRun(RULESET, { ...record, entries })).toContain('these have no "hexed"');
});

test('a shot with no line of fire is left out of the debrief', () => {
  const shot = {
    type: 'shot',
    fighter: 0,
    target: 7,
    slot: 0,
    mode: 'single',
    range: 'long',
    cover: 0,
    reaction: null,
  };
  const smoke = { type: 'smokeRose', fighter: 0, at: createWorld(record.setup).zones[0][0], radius: 99 };
  const start = { world: createWorld(record.setup), ruleset: RULESET };
  expect(clashesOf(start, eventsOf(withEvents(smoke, shot).entries))).toEqual([]);
});
