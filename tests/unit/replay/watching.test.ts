import { expect, test } from 'vitest';
import { worldAfter } from '../../../src/battle/applyEvent';
import { isOverride } from '../../../src/battle/events';
import { fileTitleOf } from '../../../src/present/replay/audiences';
import { copyMoment, neighbour, reelOf, sourceMoment } from '../../../src/present/replay/reel';
import { copyFor } from '../../../src/replay/copyFor';
import { replayFile } from '../../../src/replay/file';
import { eventsOf } from '../../../src/replay/record';
import { ruled } from '../../../src/replay/takeBack';
import { RULESET } from '../../../src/ruleset/ruleset';
import { pack } from '../../../src/storage/packing';
import { MAX_REPLAY_LINK, packReplay, unpackReplay } from '../../../src/storage/replayLink';
import { fillPage, readPage } from '../../../src/storage/replayPage';
import { recordOf } from '../support/records';

const notes = ['all', 'gm', 0, 1].map((audience) => ({ moment: 60, text: `NOTE-${audience}`, audience }));
const secretRolls = ['gm', 0, 1].map((audience) => ({
  type: 'rollDice',
  expression: 'd6',
  label: `SECRET-${audience}`,
  audience,
}));
const record = {
  ...ruled(RULESET, recordOf({ meddling: 0.5, commands: 90 }), secretRolls),
  name: '"></script>$&',
  notes,
};
const events = eventsOf(record.entries);
const asSaved = (saved) => JSON.parse(JSON.stringify(saved));
const secretsIn = (data) => [...new Set(JSON.stringify(data).match(/(SECRET|NOTE)-(gm|0|1)/g))].sort();

test('the timeline marks each round, casualty and override, at a moment that a step halts at', () => {
  const { marks, stops } = reelOf(record, 'gm');
  const marked = (kind) => marks.filter((mark) => mark.kind === kind).length;
  const lost = ({ type, how }) => type === 'left' && (how === 'out' || how === 'fled');
  expect(marked('round')).toBe(events.filter(({ type }) => type === 'roundBegan').length);
  expect(marked('casualty')).toBe(events.filter(lost).length);
  expect(marked('override')).toBe(events.filter(isOverride).length);
  expect(Math.min(marked('round'), marked('casualty'), marked('override'))).toBeGreaterThan(0);
  expect(marks.filter(({ moment }) => !stops.includes(moment))).toEqual([]);
});

test.each(['gm', 'all', 0, 1])('as %s, a step back undoes a step on, and a moment survives its address', (audience) => {
  const reel = reelOf(record, audience);
  for (const stop of reel.stops.slice(0, -1)) {
    expect(neighbour(reel, reel.stops, neighbour(reel, reel.stops, stop, 1), -1)).toBe(stop);
    // One event of the record can be several in a side's copy, and an address comes back to the last of them.
    const source = sourceMoment(reel, stop);
    expect(copyMoment(reel, source)).toBeGreaterThanOrEqual(stop);
    expect(reel.moments[source - 1]).toBeLessThan(stop);
  }
  expect(copyMoment(reel, 1e9)).toBe(reel.events.length);
});

test.each([
  ['gm', ['NOTE-0', 'NOTE-1', 'NOTE-gm', 'SECRET-0', 'SECRET-1', 'SECRET-gm']],
  ['all', []],
  [1, ['NOTE-1', 'SECRET-1']],
])('the log, a link and a page for %s hold only their own secrets', async (audience, secrets) => {
  const { record: copy } = copyFor(record, audience);
  const linked = await unpackReplay(await packReplay(copy));
  const paged = await readPage(await fillPage('<meta name="replay">', copy, 7));
  expect(linked).toEqual(asSaved(copy));
  expect(paged).toEqual({ record: linked, moment: 7 });
  expect(secretsIn(linked)).toEqual(secrets);
  expect(secretsIn(reelOf(record, audience).lines)).toEqual(secrets);
});

test('each copy of a battle is saved under a name of its own', () => {
  const titles = ['gm', 'all', 1].map((audience) => fileTitleOf(copyFor({ ...record, name: 'Duel' }, audience).record));
  expect(titles).toEqual(['Duel for The GM', 'Duel for Everyone', `Duel for ${record.setup.sides[1].name}`]);
});

test.each([{ type: 'removeFighter' }, { type: 'setBody', state: 'out', wounds: 0, fleshWounds: 0 }])(
  'an enemy who is brought back out of sight after $type counts again',
  (exit) => {
    const opening = recordOf({ commands: 2 });
    const knownIn = (source) => worldAfter(source.setup, eventsOf(copyFor(source, 0).record.entries));
    const [fighter] = knownIn(opening).unseen;
    const to = worldAfter(opening.setup, eventsOf(opening.entries)).position[fighter];
    const known = knownIn(
      ruled(RULESET, opening, [
        { ...exit, fighter },
        { type: 'moveFighter', fighter, to },
      ]),
    );
    expect(known.unseen).toContain(fighter);
    expect([known.removed, known.body[fighter].state]).toEqual([[], 'standing']);
  },
);

test('a link that is cut short, edited, foreign, newer or too long says so', async () => {
  const [link, file] = [await packReplay(record), replayFile(record)];
  for (const [packed, cause] of [
    [link.slice(0, -9), 'cut short'],
    [`${link.slice(0, 900)} ${link.slice(901)}`, 'damaged'],
    [await pack({ ...file, seed: 'luckier' }), 'edited'],
    [await pack({ format: 'hive-ulysses-gang' }), 'a gang file, not a replay'],
    [await pack({ ...file, version: 99 }), 'needs a newer Hive Ulysses'],
    ['A'.repeat(MAX_REPLAY_LINK + 1), 'characters at most'],
  ])
    await expect(unpackReplay(packed)).rejects.toThrow(cause);
});
