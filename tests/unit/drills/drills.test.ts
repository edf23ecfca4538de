import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import flank from '../../../assets/drills/flank.json';
import { cellName } from '../../../src/board/cellNames';
import { findNamed } from '../../../src/content/names';
import { type Attempt, beginAttempt, isPlayers, playsOf, routesAhead } from '../../../src/drills/attempt';
import { builtInDrills } from '../../../src/drills/catalogue';
import { ENEMY, readDrill } from '../../../src/drills/drill';
import type { DrillStep } from '../../../src/drills/drillFile';
import { verdictOn } from '../../../src/drills/goals';
import { prospectsOf } from '../../../src/present/guide/prospects';
import { threatsAt } from '../../../src/present/guide/threats';
import { eventsOf } from '../../../src/replay/record';
import { everyLine, rehearse } from './rehearse';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));
const drillCalled = (id: string) => findNamed(builtInDrills(), 'drill', id).value;
const ordersOf = (attempt: Attempt) =>
  JSON.stringify(
    playsOf(attempt)
      .filter(isPlayers)
      .map(({ order }) => order),
  );

test('there are eight drills, numbered in order, each with its own tactic and a picture', () => {
  const drills = builtInDrills();
  expect(drills.map(({ value }) => value.number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(new Set(drills.map(({ value }) => value.tactic)).size).toBe(8);
  expect(drills.filter(({ id }) => !existsSync(`assets/drills/${id}.jpg`))).toEqual([]);
});

describe.each(builtInDrills())('$id', ({ id, value: drill }) => {
  test('the solution passes with the same figures however the dice fall, and explains each step', () => {
    const attempts = seeds(60).map((seed) => rehearse(drill, drill.solution, seed));
    const verdict = verdictOn(attempts[0]);
    expect(verdict.passed).toBe(true);
    for (const attempt of attempts) {
      expect(verdictOn(attempt)).toEqual(verdict);
      expect(playsOf(attempt).filter(isPlayers)).toHaveLength(drill.solution.length);
    }
    const rolls = attempts.map(({ record }) => eventsOf(record.entries).filter(({ type }) => type === 'rolled'));
    expect(new Set(rolls.map((each) => JSON.stringify(each))).size).toBeGreaterThan(20);
    expect(drill.solution.filter(({ why }) => !why)).toEqual([]);
  });

  test.each([
    ['the tempting mistake', drill.mistake],
    ['doing nothing', []],
  ])('%s fails however the dice fall', (_, steps) => {
    expect(seeds(60).filter((seed) => verdictOn(rehearse(drill, steps, seed)).passed)).toEqual([]);
  });

  test('few legal plays pass, and other dice pass the same ones', async ({ annotate }) => {
    const [lines, again] = ['a', 'b'].map((seed) => [...everyLine(beginAttempt(drill, seed), seed)]);
    const passing = (attempts: Attempt[]) => attempts.filter((each) => verdictOn(each).passed).map(ordersOf);
    const passed = passing(lines);
    await annotate(`${id}: ${passed.length} of ${lines.length} pass`);
    expect(passed.length).toBeGreaterThan(0);
    expect(passed.length / lines.length).toBeLessThan(0.08);
    expect(passing(again)).toEqual(passed);
  });
});

test('a verdict gives the reason with its odds', () => {
  const whys = (id: string) => {
    const drill = drillCalled(id);
    return verdictOn(rehearse(drill, drill.mistake, '1')).findings.map(({ why }) => why);
  };
  // Two shots of 3+ to hit, 4+ to wound and a 3+ save: 1 - (8/9)².
  expect(whys('flank')).toEqual(['Deacon’s rapid fire (short range, heavy cover) was 21% to hurt Rasp.']);
  // Korrag stands half the time, and tests on 8 (10/36 to fail); otherwise Rasp tests on 6 (21/36).
  expect(whys('bottle')).toEqual(['A bottle test was 100% to come, and 43% to be failed if it came.']);
});

test('a watch that nobody walked into is told so', () => {
  const steps: DrillStep[] = [{ type: 'end' }, { type: 'watch', slot: 0, mode: 'rapid' }];
  expect(verdictOn(rehearse(drillCalled('watch'), steps, '1')).findings).toEqual([
    { met: false, figure: '0%', why: 'Sable’s watch had no shot: no enemy moved into a cell that it covered.' },
  ]);
});

test('a threat that the dice lowered is judged as it was, and the board’s figure is accounted for', () => {
  const drill = drillCalled('duck');
  const findings = seeds(60).map((seed) => verdictOn(rehearse(drill, drill.mistake, seed)).findings[1]);
  expect(new Set(findings.map(({ figure }) => figure))).toEqual(new Set(['43%']));
  const onBoard = findings.map(({ why }) => /board showed (\d+%)/.exec(why)?.[1]);
  expect(onBoard).toEqual(expect.arrayContaining([undefined, '38%']));
  expect(onBoard).not.toContain('43%');
});

test('the flank is worth nearly twice the best attack on offer at the start', () => {
  const offers = prospectsOf(drillCalled('flank').start).targetsFor();
  expect(offers.map(({ proposal }) => proposal.offer?.sheet.hurt)).toEqual([expect.closeTo(0.21, 2)]);
});

test('the flamer is taught to fire from a cell that nobody can attack', () => {
  const drill = drillCalled('flame');
  const [, { table, order }] = playsOf(rehearse(drill, drill.solution, '1'));
  expect(threatsAt(table, order.fighter, table.world.position[order.fighter]).threats).toEqual([]);
});

const BOTTLE = drillCalled('bottle');

test.each<[string, DrillStep[]]>([
  ['the solution', BOTTLE.solution],
  ['the mistake', BOTTLE.mistake],
  ['a shot', [{ type: 'shoot', target: 'Rasp', slot: 0, mode: 'rapid' }]],
])('the chance that the enemy flee is how often they do, after %s', (_, steps) => {
  const attempts = seeds(1000).map((seed) => rehearse(BOTTLE, steps, seed));
  const fled = attempts.filter(({ battle }) => battle.world.sides[ENEMY].retreated).length / attempts.length;
  const claimed = Number.parseInt(verdictOn(attempts[0]).findings[0].figure, 10) / 100;
  // Three standard errors.
  expect(Math.abs(fled - claimed)).toBeLessThan(0.048);
});

test('the marked route is the one that the enemy takes', () => {
  const drill = drillCalled('watch');
  const { record, battle } = rehearse(drill, [], '1');
  const { world } = drill.start;
  const taken = eventsOf(record.entries).flatMap((event) => (event.type === 'moved' ? event.path : []));
  expect(routesAhead(drill, world)).toEqual(taken);
  expect(cellName(world.terrain, taken[taken.length - 1])).toBe('L9');
  expect(routesAhead(drill, battle.world)).toEqual([]);
});

test.each([
  [{ goals: [{ kind: 'win' }] }, /goals\[0\]\.kind/],
  [{ goals: [{ kind: 'prize', fighter: 'Nobody' }] }, /goals.*no fighter called Nobody/],
  [{ order: ['Deacon', 'Deacon'] }, /order: must name each fighter once/],
  [{ solution: [{ type: 'move', to: 'Z40' }] }, /solution.*Z40/],
])('a fault in a drill is named: %j', (change, message) => {
  expect(() => readDrill({ ...flank, ...change })).toThrow(message);
});
