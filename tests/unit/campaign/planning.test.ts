import { describe, expect, test } from 'vitest';
import { rosterOf } from '../../../src/campaign/members/queries';
import { submit } from '../../../src/campaign/submit';
import { seededDice } from '../../../src/rules/dice';
import { lapseOf } from '../../../src/ui/campaign/hub/lapse';
import { standingOf } from '../../../src/ui/campaign/hub/standing';
import { chanceOfDoubles, chanceOfFight } from '../../../src/ui/campaign/parts/tableOdds';
import { strokesOf, targetsFor } from '../../../src/ui/campaign/week/brushes';
import { collectingOrders } from '../../../src/ui/campaign/week/collectors';
import { collectionsOf, collectionText, forecastOf } from '../../../src/ui/campaign/week/forecast';
import { jobOdds } from '../../../src/ui/campaign/week/jobOdds';
import { Table } from '../support/campaign';

const assign = (table, name, days, job) => table.send({ type: 'assign', members: [table.id(name)], days, job });
const figures = (table, job, party = []) =>
  Object.fromEntries(jobOdds(table, job, party).map(({ name, value }) => [name, value]));

describe('the odds of a job', () => {
  test('are exact for small tables', () => {
    const table = new Table();
    expect(chanceOfFight(table, 'scavenging')).toBeCloseTo(1 / 36, 12);
    expect(chanceOfFight(table, 'guarded-tunnel', 'guarded-tunnel')).toBeCloseTo(11 / 36, 12);
    expect(chanceOfFight(table, 'dark-tunnel')).toBeCloseTo(chanceOfFight(table, 'wastes') / 3, 12);
  });

  test.each(['search', 'wastes-trip'])('agree with how often %s starts a fight', (id) => {
    const table = new Table();
    for (const gang of table.campaign.gangs.slice(0, -1)) gang.computer = true;
    const TRIES = 1500;
    const command = { type: 'decree', gang: table.own.id, member: table.id('Vex'), text: 'tests' };
    const fights = Array.from({ length: TRIES }, (_, seed) => {
      const campaign = { ...table.campaign, dice: seededDice(`odds ${seed}`) };
      return submit({ rules: table.rules, campaign }, { ...command, effects: [{ do: 'roll', table: id }] }).campaign
        .fights;
    });
    expect(Math.abs(fights.filter(({ length }) => length).length / TRIES - chanceOfFight(table, id))).toBeLessThan(
      0.04,
    );
  });

  test('weigh each dig die against doubles', () => {
    const table = new Table();
    const territory = table.territory('archeotech');
    expect([1, 2, 3].map((dice) => chanceOfDoubles(dice, 20).toFixed(3))).toEqual(['0.000', '0.050', '0.145']);
    expect(figures(table, { kind: 'collect', territory, dice: 4 })).toEqual({
      Income: '4D20+20',
      Average: 62,
      Doubles: '27%',
    });
  });

  test('let an infiltrator scout unseen', () => {
    const table = new Table().teach('Pip', 'Infiltration');
    const odds = figures(table, { kind: 'scout', gang: 'reborn' }, [table.who('Vex'), table.who('Pip')]);
    expect(odds).toEqual({ 'Pip succeeds': '100%', Spotted: '0%', Fight: '0%' });
  });

  test('of being noticed are 2D6 against the talk', () => {
    const { own } = new Table();
    const notes = [1, 2, 7, 12].map((heat) => standingOf({ ...own, heat }).note.split(' ')[0]);
    expect(notes).toEqual(['0%', '3%', '58%', '100%']);
  });
});

describe('the week’s forecast', () => {
  test('puts everyone where each day leaves them', () => {
    const table = new Table();
    const far = table.territory('vents', 'ulysses-arse');
    assign(table, 'Pip', [0], { kind: 'collect', territory: far });
    assign(table, 'Vex', [1], { kind: 'travel', place: 'freedom-lift' });
    assign(table, 'Vex', [5], { kind: 'heal' });
    assign(table, 'Moth', [2], { kind: 'guard', territory: far });
    table.who('Anvil').absence = { why: 'in jail', until: 2 };
    assign(table, 'Anvil', [1, 2], { kind: 'travel', place: 'solstar' });
    const forecast = forecastOf(table, table.own.id);
    for (let day = 0; day < 7; day++) {
      table.send({ type: 'endDay' }, 'any');
      for (const { id, place, sheet } of rosterOf(table, table.own.id))
        expect(forecast.get(id)[day].place, `${sheet.name} on day ${day}`).toBe(place);
    }
    expect(
      forecast
        .get(table.id('Pip'))
        .map(({ is }) => is)
        .slice(0, 2),
    ).toEqual(['walking', 'working']);
  });

  test('counts income as uncollected if its collector is called away first', () => {
    const table = new Table();
    assign(table, 'Pip', [0], { kind: 'collect', territory: table.territory('vents', 'ulysses-arse') });
    const texts = () => collectionsOf(table, table.own.id).map(collectionText);
    expect(texts()).toEqual(['Uncollected', 'Day 2: Pip']);
    assign(table, 'Pip', [1], { kind: 'heal' });
    expect(texts()).toEqual(['Uncollected', 'Uncollected']);
  });
});

test('collecting across a row takes each territory once', () => {
  const table = new Table();
  const held = [table.own.base, table.territory('vents'), table.territory('slag')];
  const [{ job }] = targetsFor(table, table.own.id, 'collect');
  for (const stroke of strokesOf(table, job, [table.who('Pip')], [0, 1, 2, 3, 4])) table.send(stroke);
  expect(table.who('Pip').rota.map((each) => each?.territory ?? null)).toEqual([...held, null, null, null, null]);
});

test('collectors are found on free days, and only for what they can reach', () => {
  const table = new Table();
  table.territory('vents', 'reliance');
  table.territory('slag');
  table.campaign.day = 5;
  const everyone = table.ranks(table.own.id).map(({ id }) => id);
  table.send({ type: 'assign', members: everyone, days: [5, 6], job: { kind: 'heal' } });
  assign(table, 'Vex', [5, 6], null);
  for (const order of collectingOrders(table, table.own.id)) table.send(order);
  expect(collectionsOf(table, table.own.id).map(collectionText)).toEqual(['Uncollected', 'Day 6: Vex', 'Day 7: Vex']);
});

test('the player is asked about an empty week, and then about income', () => {
  const table = new Table();
  const lapses = () => [false, true].map((skips) => lapseOf(table, table.own.id, skips)?.kind);
  expect(lapses()).toEqual(['idle', 'idle']);
  assign(table, 'Vex', [3], { kind: 'heal' });
  expect(lapses()).toEqual([undefined, 'income']);
  table.campaign.day = 5;
  expect(lapses()).toEqual(['income', 'income']);
  assign(table, 'Pip', [6], { kind: 'collect', territory: table.own.base });
  expect(lapses()).toEqual([undefined, undefined]);
});
