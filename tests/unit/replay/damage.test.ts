import { expect, test } from 'vitest';
import { createWorld } from '../../../src/battle/world';
import { clashesOf } from '../../../src/present/debrief/clashes';
import { castsOf } from '../../../src/present/debrief/luck/casts';
import { whyNotRun } from '../../../src/replay/branch';
import { readReplay, replayFile } from '../../../src/replay/file';
import { eventsOf } from '../../../src/replay/record';
import { rewound, undone } from '../../../src/replay/takeBack';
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
  [[{ type: 'terrainSet', cells: [], piece: 'd', cause: 'door' }], 'events[0] names no cell for its door'],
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

test('a shot with no line of fire, or a template from a gun with none, is left out of the debrief', () => {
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
  expect(
    clashesOf(start, eventsOf(withEvents(smoke, shot, { type: 'shotAt', fighter: 0, slot: 0, at: 0 }).entries)),
  ).toEqual([]);
});

const nerve = {
  type: 'rolled',
  fighter: 0,
  purpose: 'nerve',
  faces: [3, 4],
  sides: 6,
  source: 'seeded',
  verdict: 'pass',
};
const threshold = { need: 7, basis: { label: 'Leadership', value: 7 }, modifiers: [], under: true };

test('luck leaves out a test with no number to beat, and one of too many dice', () => {
  const rolls = [nerve, { ...nerve, threshold, faces: Array(30).fill(1) }, { ...nerve, threshold }];
  expect(castsOf(createWorld(record.setup), rolls).map(({ moment }) => moment)).toEqual([3]);
});

test('a vast die, and a question about nobody, are refused', () => {
  expect(opening(withEvents({ ...nerve, sides: 1e9 }))).toThrow(
    'events[0] is over the limit of 1000 dice of 1000 sides',
  );
  const question = { kind: 'overwatch', fighter: 0, charger: 99, choices: [null] };
  expect(opening({ entries: [{ ...record.entries[0], question }] })).toThrow('entries[0].question names a fighter');
});

test('a rewind is not undone if what it struck has been damaged', () => {
  const played = rewound(RULESET, recordOf({ commands: 2 }), 0);
  expect(undone(played).entries).toHaveLength(3);
  const struck = [withEvents(carried(0, 0)).entries.slice(1)];
  expect(undone({ ...played, struck }).refusal).toMatch(/^What was rewound is damaged: .* carried by itself/);
});
