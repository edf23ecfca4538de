import { describe, expect, test } from 'vitest';
import { storyOf } from '../../../src/ui/campaign/ending/storyOf';
import { waitingOn } from '../../../src/ui/campaign/hub/waiting';
import { leavesOf } from '../../../src/ui/campaign/journal/leaves';
import { knownAt } from '../../../src/ui/campaign/sector/knownMarks';
import { cautionsFor } from '../../../src/ui/campaign/sector/planTerms';
import { Table } from '../support/campaign';

describe('a gang is shown', () => {
  test('a rival’s base, and its other territories only once they are found', () => {
    const table = new Table();
    const [, ...secrets] = table.holdings('bloody-fang').filter(({ place }) => place === 'throne-city');
    const seen = () => knownAt(table, table.own.id, 'throne-city');
    expect([seen().territories.map(({ kind }) => kind), seen().hidden]).toEqual([['drinking-hole'], secrets.length]);
    table.own.knows = [secrets[0].id];
    expect([seen().territories.length, seen().hidden, seen().fighters]).toEqual([2, secrets.length - 1, []]);
  });

  test('an attack only once it has learnt of it', () => {
    const table = new Table();
    const party = [table.ranks('orks')[1].id];
    table.send({ type: 'plan', gang: 'orks', kind: 'raid', territory: table.own.base, party, scripted: true });
    expect(waitingOn(table, table.own.id).attacks).toEqual([]);
    table.own.knows = [table.campaign.plans[0].id];
    expect(waitingOn(table, table.own.id).attacks).toEqual(table.campaign.plans);
  });

  test('what an attack will cost it', () => {
    const table = new Table();
    const plan = { gang: table.own.id, kind: 'ambush', foe: 'reborn', place: 'solstar', party: [table.id('Vex')] };
    expect(cautionsFor(table, plan)).toEqual([]);
    expect(cautionsFor(table, { ...plan, place: 'gelttown' })).toEqual([expect.stringContaining('outlawry')]);
    expect(cautionsFor(table, { ...plan, foe: 'bloody-fang' })).toEqual([expect.stringContaining('Stavos Grimm')]);
  });
});

describe('the journal', () => {
  const journal = [
    { day: 0, text: 'Krom’s raid', fight: 'f1' },
    { day: 0, text: 'A secret raid', seenBy: ['them'] },
    { day: 8, text: 'First', seenBy: ['us'] },
    { day: 8, text: 'Second', roll: { label: 'Income', die: 'D6', total: 3 } },
  ];
  function read(search, enough = 100) {
    const { days, hasMore } = leavesOf({ journal }, 'us', { sieve: 'All', words: '', week: 0, ...search }, enough);
    return [...days.flatMap(({ entries }) => entries.map(({ text }) => text)), ...(hasMore ? ['…'] : [])];
  }

  test('has the latest day first, whole, and nothing that the gang does not know', () => {
    expect(read({})).toEqual(['First', 'Second', 'Krom’s raid']);
    expect(read({}, 1)).toEqual(['First', 'Second', '…']);
  });

  test('narrows by kind, week and words', () => {
    expect([{ sieve: 'Fights' }, { week: 1 }, { words: " RAID krom's" }].map((by) => read(by))).toEqual(
      Array(3).fill(['Krom’s raid']),
    );
    expect(read({ words: 'income' })).toEqual(['Second']);
  });
});

test('the ending counts only the gang’s own battles', () => {
  const table = new Table().maxOut();
  const [, first, second] = table.ranks('reborn');
  table.skirmish(['Vex'], [first]).settle({ [first.sheet.name]: { state: 'out' } }, 'any');
  table.skirmish(['Pip'], [second]).settle({ winner: 1 }, 'any');
  const experience = table.who('Vex').sheet.experience + table.who('Pip').sheet.experience - 1000;
  expect(experience).toBeGreaterThan(0);
  expect(storyOf(table, table.own.id)).toMatchObject({ battles: 2, wins: 1, experience });
  expect(storyOf(table, 'orks')).toMatchObject({ battles: 0, wins: 0, experience: 0 });
});

test('a rival’s nameless dead stay on the books for the aftermath that shows them', () => {
  const table = new Table().maxOut();
  const { id } = table.ranks('reborn').find(({ sheet }) => !sheet.named);
  const extra = () => table.campaign.members.find((member) => member.id === id);
  table.skirmish(['Vex'], [extra()]).settle({}, 'any');
  extra().fate = 'dead';
  table.campaign.day = 6;
  table.send({ type: 'endDay' }, 'any');
  expect(extra()?.fate).toBe('dead');
});
