import { describe, expect, it } from 'vitest';
import { answerByOdds } from '../../../src/ai/scoring/appraisal';
import { isOverride, rollsDice } from '../../../src/battle/events';
import { wordsAsking } from '../../../src/present/log/rollLines';
import { readFaces, takeFaces } from '../../../src/present/typedFaces';
import { firstOrderIn } from '../../../src/replay/firstOrderIn';
import { overruled } from '../../../src/replay/overrule';
import { battleFrom, eventsOf } from '../../../src/replay/record';
import { rewound } from '../../../src/replay/takeBack';
import { audit } from '../../../src/replay/verify';
import { RULESET } from '../../../src/ruleset/ruleset';
import { recordOf } from '../support/records';

const overrule = (record, event, faces) => overruled(RULESET, record, { event, faces }, answerByOdds);
const rollsIn = (record) =>
  [...eventsOf(record.entries).entries()].filter(
    ([place, event]) => place >= record.entries[0].events.length && rollsDice(event),
  );
const told = (events) =>
  events.filter(({ type }) => type !== 'ruled' && type !== 'typingSet').map(({ source: _, ...event }) => event);

describe('changing a roll', () => {
  it.each([0, 0.1])('changes nothing else when it is given the same faces, with meddling of %d', (meddling) => {
    const record = recordOf({ seed: 'same', meddling, commands: 60 });
    const [events, rolls] = [eventsOf(record.entries), rollsIn(record)];
    expect(rolls.length).toBeGreaterThan(10);
    for (const [place, { faces }] of rolls) {
      const after = told(eventsOf(overrule(record, place, faces).entries));
      expect(after.length).toBeGreaterThanOrEqual(told(events.slice(0, place + 1)).length);
      expect(after).toEqual(told(events).slice(0, after.length));
    }
  });

  it('turns a miss into a hit, marks that die alone, and still verifies', () => {
    const record = recordOf({ seed: 'miss' });
    const [place] = rollsIn(record).find(([, { verdict, threshold }]) => verdict === 'miss' && threshold.need <= 6);
    const changed = overrule(record, place, [6]);
    const typed = rollsIn(changed).filter(([, event]) => isOverride(event));
    expect(typed.map(([, { faces, verdict }]) => [faces, verdict])).toEqual([[[6], 'hit']]);
    expect(battleFrom(changed)).toMatchObject({ pending: null, world: { typing: false } });
    expect(audit(RULESET, changed)).toEqual({ otherRules: false, sealed: false, overrides: 2, scripted: 0 });
  });

  it('refuses the opening, a line with no die, and faces that the roll cannot show', () => {
    const record = recordOf({ seed: 'miss' });
    const events = eventsOf(record.entries);
    const [[place]] = rollsIn(record);
    expect(overrule(record, events.findIndex(rollsDice), [6]).refusal).toMatch(/opening/);
    expect(overrule(record, events.length - 1, [6]).refusal).toMatch(/No die/);
    expect(overrule(record, place, [7]).refusal).toMatch(/from 1 to/);
  });
});

it('rewinds a round to just before its first order', () => {
  const record = recordOf({ seed: 'rounds' });
  const { world } = battleFrom(rewound(RULESET, record, firstOrderIn(record, 2)));
  expect(world).toMatchObject({
    round: 2,
    turn: 0,
    activation: { fighter: world.order[0], spent: 0, attacked: false },
  });
});

describe('typed dice', () => {
  it.each([
    ['4 6', 2, 6, { faces: [4, 6], rest: [] }],
    ['[4, 6]', 2, 6, { faces: [4, 6], rest: [] }],
    ['461', 2, 6, { faces: [4, 6], rest: ['1'] }],
    ['46 1', 1, 100, { faces: [46], rest: ['1'] }],
    ['4', 2, 6, { refusal: 'This roll needs 2 numbers from 1 to 6.' }],
    ['5', 1, 3, { refusal: 'A D3 cannot show “5”.' }],
    ['-2', 1, 6, { refusal: 'A D6 cannot show “-2”.' }],
  ])('reads %s', (text, dice, sides, taken) => expect(takeFaces(readFaces(text), { dice, sides })).toEqual(taken));

  it('asks for every roll in words', () => {
    const asked = ['a', 'b', 'c']
      .flatMap((seed) => rollsIn(recordOf({ seed })))
      .map(([, { fighter, purpose, faces, sides, threshold, cause }]) =>
        wordsAsking({ kind: 'dice', fighter, purpose, dice: faces.length, sides, threshold, cause }),
      );
    expect(asked).toContain('to hit 4+');
    expect(asked.filter((words) => !words || /undefined/.test(words))).toEqual([]);
  });
});
