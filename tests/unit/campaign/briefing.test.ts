import { describe, expect, test } from 'vitest';
import { storyOf } from '../../../src/ui/campaign/ending/storyOf';
import { doingOf, statShifts } from '../../../src/ui/campaign/gang/career';
import { recruitsFor } from '../../../src/ui/campaign/market/recruits';
import { concernsOf, measureOf } from '../../../src/ui/campaign/sector/concerns';
import { isRescueAfoot, rescueAim } from '../../../src/ui/campaign/sector/planTerms';
import { droppedText } from '../../../src/ui/campaign/week/dropped';
import { Table } from '../support/campaign';

const concerns = (table) => concernsOf(table, table.own.id).map(({ text }) => text);
function endWeek(table) {
  do table.send({ type: 'endDay' }, 'any');
  while (table.campaign.day % 7);
}
function evict(table) {
  table.campaign.territories = table.campaign.territories.filter(({ owner }) => owner !== table.own.id);
  table.own.base = null;
}

describe('the briefing', () => {
  test('names whoever has no weapon, or none that it can hold', () => {
    const table = new Table();
    expect(concerns(table)).toEqual([]);
    table.who('Pip').sheet = { ...table.who('Pip').sheet, weapons: [] };
    table.who('Deacon').sheet = { ...table.who('Deacon').sheet, weapons: ['Lasgun'] };
    expect(concerns(table)).toEqual(['Pip has no weapon to use.']);
    table.who('Deacon').scars = ['left-arm-destroyed'];
    expect(concerns(table)).toEqual(['Deacon and Pip have no weapon to use.']);
  });

  test('counts a homeless gang down to the week in which it breaks up', () => {
    const table = new Table();
    evict(table);
    for (const deadline of ['within 3 weeks', 'within 2 weeks', 'this week']) {
      expect(concerns(table)[0]).toContain(deadline);
      endWeek(table);
    }
    expect(table.campaign.ending.won).toBe(false);
    expect(storyOf(table, table.own.id)).toMatchObject({ weeks: 3, hasDrifted: true });
  });

  test('measures Grimm’s gang only by what was seen of it', () => {
    const table = new Table();
    expect(measureOf(table, table.own.id)).not.toMatch(/\d/);
    table.own.sightings = { 'bloody-fang': { day: 8, fighters: [], rating: 1234 } };
    expect(measureOf(table, table.own.id)).toContain('1,234 in week 2, day 2');
  });
});

test('“Same as last week” tells of just the jobs that it leaves out', () => {
  const table = new Table();
  const lost = { kind: 'collect', territory: table.holdings('orks')[0].id };
  const full = { kind: 'search', place: 'gelttown' };
  table.who('Vex').lastRota = [lost, full, { kind: 'trade' }, null, null, null, null];
  table.who('Pip').lastRota = [null, full, null, null, null, null, null];
  expect(droppedText(table, table.own.id)).toBe(
    'Left out 1 Collect job. The gang does not hold that territory. Left out 2 Search jobs. There is nothing left to find in Gelttown.',
  );
  table.send({ type: 'sameAsLastWeek', gang: table.own.id });
  expect(table.ranks(table.own.id).flatMap(({ rota }) => rota.filter(Boolean))).toEqual([{ kind: 'trade' }]);
  table.campaign.day = 2;
  expect(droppedText(table, table.own.id)).toBe('');
});

test('a rescue is afoot from setting out until its fight is settled', () => {
  const table = new Table();
  const captivity = { by: 'kroms-krusherz', since: 0, ransom: null, mine: null };
  Object.assign(table.who('Pip'), { fate: 'captive', captivity });
  const isAfoot = () => isRescueAfoot(table, table.who('Pip'));
  expect(isAfoot()).toBe(false);
  table.send({ type: 'plan', gang: table.own.id, party: [table.id('Vex')], ...rescueAim(table, table.who('Pip')) });
  expect(isAfoot()).toBe(true);
  table.send({ type: 'endDay' }, 'any');
  expect([table.campaign.plans, table.fight.name, isAfoot()]).toEqual([[], 'Rescue', true]);
});

test('no two recruits in the hall share a name, and looking changes nothing', () => {
  const table = new Table();
  const before = JSON.stringify(table.campaign);
  for (let seed = 0; seed < 40; seed++) {
    const game = { rules: table.rules, campaign: { ...table.campaign, seed: String(seed) } };
    const names = recruitsFor(game, table.own).map(({ file }) => file.name);
    expect(new Set(names).size).toBe(names.length);
  }
  expect(JSON.stringify(table.campaign)).toBe(before);
});

test('a fighter’s characteristics count its bionics', () => {
  const table = new Table();
  const vex = table.who('Vex');
  vex.sheet = { ...vex.sheet, gear: ['Bionic leg'] };
  expect(statShifts(table, vex)('a')).toEqual({ unhurt: 1, now: 2, causes: ['Bionic leg +1'] });
});

test.each([
  ['reborn', /^Scout the Reborn$/i],
  ['kroms-krusherz', /^Scout Krom.s Krusherz$/],
  ['orks', /^Scout the Orks$/],
])('a job names %s with at most one article', (gang, text) => {
  const table = new Table();
  table.send({ type: 'assign', members: [table.id('Vex')], days: [0], job: { kind: 'scout', gang } });
  expect(doingOf(table, table.who('Vex'))).toMatch(text);
});
