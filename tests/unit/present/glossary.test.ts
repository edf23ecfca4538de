import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { createWorld } from '../../../src/battle/world';
import { explain, explainArmour, explainBottle, explainStat, explainWeapon } from '../../../src/present/glossary';
import { prospectsOf } from '../../../src/present/guide/prospects';
import { qualitiesOf } from '../../../src/present/qualities';
import { conditionsOf, moraleOf } from '../../../src/present/status';
import { COVER_WORDS, FATE_NAMES } from '../../../src/present/wording';
import { ARMOURY, CORE_ITEMS, RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';
import { DOWN } from '../support/fighters';
import { stage } from '../support/stage';

const BATTLES = fc
  .sample(arbitraryBattle, { seed: 21, numRuns: 60 })
  .map((battle) => ({ ...battle, steps: stepsOf(battle) }));
const tableOf = (world) => ({ world, ruleset: RULESET });

const linesOf = ({ steps = [], reasons = [], corners = [] }) => [
  ...steps,
  ...reasons,
  ...corners.flatMap(({ dice, bonus, blows }) => [...dice, ...bonus, ...blows.flatMap(linesOf)]),
];

test('every label in the odds and the log has an explanation', () => {
  const labels = new Set([
    ...Object.values(FATE_NAMES),
    ...COVER_WORDS,
    ...['To hurt', 'Taken down', 'Bottle test', 'Leader', 'Prize ground', 'difficult', 'One die', 'Parries'],
    ...[...ARMOURY.weapons, ...ARMOURY.armour].flatMap(qualitiesOf).map(({ name }) => name),
  ]);
  const unhinted = new Set();
  for (const { steps } of BATTLES) {
    for (const { threshold, parts = [], cause } of eventsOf(steps).filter(({ type }) => type !== 'terrainSet')) {
      for (const { label } of [...parts, ...(threshold ? [threshold.basis, ...threshold.modifiers] : [])])
        labels.add(label);
      if (cause) labels.add(cause);
    }
    for (const { battle } of steps.slice(0, 12).filter(({ battle }) => battle.world.activation && !battle.pending))
      for (const { offer } of [...prospectsOf(tableOf(battle.world)).proposals.values()].flat())
        for (const { label, name, hint } of linesOf(offer?.sheet ?? {})) if (!hint) unhinted.add(label ?? name);
  }
  expect([...unhinted]).toEqual([]);
  expect([...labels].filter((label) => !/^[A-Z+−](?!.*(undefined|NaN)).*\.$/.test(explain(label)?.text))).toEqual([]);
  const carried = BATTLES.flatMap(({ setup }) => setup.sides.flatMap(({ fighters }) => fighters));
  const met = new Set(carried.flatMap(({ weapons }) => weapons.map(({ id }) => id)));
  expect(CORE_ITEMS.weapons.filter(({ id, tags }) => !met.has(id) && !tags.includes('natural'))).toEqual([]);
  expect(explain('Gibberish')).toBeUndefined();
});

test('a label in two parts is explained by its subject', () => {
  expect(explain('Hit: BS 4').text).toContain('hits on 3+');
  expect(explain('Wound: Strength 3 against Toughness 4').text).toMatch(/lower than .* 5\+/);
  expect(explain('Shock: out on').text).toBe(RULESET.traits.shock.summary);
});

test("a fighter's stats and kit are explained in its own numbers", () => {
  const ann = {
    at: 'A1',
    bs: 4,
    body: { fleshWounds: 1 },
    armour: 'Power armour',
    weapons: ['Sawed-off shotgun', 'Axe'],
  };
  const table = stage('....', { Ann: ann, Bob: { at: 'D1', body: { ...DOWN, fleshWounds: 2 } } }).table();
  expect(explainStat(table, 0, 'bs')).toMatchObject({
    title: 'Ballistic Skill 3',
    text: expect.stringMatching(/hits on 4\+.*\nLowered from 4 by 1 flesh wound/),
  });
  expect(explainStat(table, 0, 's').text).toContain('Raised from 3 by power armour');
  expect(explainWeapon(table, 0, 0).text).toMatch(/Further: −5, so it hits on a 6 and then 6\+/);
  expect(explainWeapon(table, 0, 1).text).toContain('Strength 5');
  expect(explainArmour(table, 0).text).toContain('No cover: saves on 3+ with two dice (97%)');
  expect(explainArmour(table, 1).text).toContain('No cover: no save.\nLight cover: saves on 6+ (17%)');
  // One more flesh wound is too many, so Bob cannot get up.
  expect(conditionsOf(table, 1)[0].summary).toContain('67% Out of Action, 33% flees');
});

test('a bottle test is said to be due just when the engine takes one', () => {
  for (const { setup, steps } of BATTLES.filter(({ setup }) => setup.sides.length === 2)) {
    const seen = new Set();
    const world = createWorld(setup);
    for (const event of eventsOf(steps)) {
      const morale = world.sides.map((_, side) => moraleOf(tableOf(world), side));
      if (event.purpose === 'bottle') {
        const side = world.side[event.fighter];
        expect(morale[side]).toMatchObject({ due: true, untilTest: 0 });
        expect(explainBottle(tableOf(world), side).text).toContain(`due at the end of this round.\nIt holds`);
        seen.add(side);
      }
      if (event.type === 'roundBegan')
        expect(morale.map(({ due }) => due)).toEqual([0, 1].map((side) => seen.delete(side)));
      applyEvent(world, event);
    }
  }
  expect.hasAssertions();
});

test('the losses until a test follow the house rules', () => {
  const gang = {
    Ann: { at: 'A1' },
    Amy: { at: 'B1' },
    Abe: { at: 'C1' },
    Art: { at: 'D1' },
    Ada: {},
    Bob: { at: 'F1' },
  };
  const until = (standAndFight) =>
    moraleOf(stage('......', gang, { houseRules: { standAndFight } }).table(), 0).untilTest;
  expect([until(true), until(false)]).toEqual([2, 1]);
});
