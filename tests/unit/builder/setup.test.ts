import { expect, test } from 'vitest';
import { propsOnBoard } from '../../../src/art/props/onBoard';
import { startBattle } from '../../../src/battle/battle';
import { readLevel } from '../../../src/board/level';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios, scenarioNamed } from '../../../src/ruleset/scenarios';
import { currentDraft, setupFrom, withRolesSwapped, withScenario } from '../../../src/ui/setup/draft';
import { CONDITION_EMBLEMS, SCENARIO_EMBLEMS } from '../../../src/ui/setup/emblems';
import { planOf } from '../../../src/ui/setup/map/planOf';
import { levelFrom } from '../support/plans';

const draftOf = (id, changes = {}) => withScenario({ ...currentDraft(), ...changes }, scenarioNamed(id));
const sidesOf = (draft) => setupFrom(draft).setup.sides;

test('every scenario can be started as it is first offered, at its own round limit', () => {
  for (const { id, value } of builtInScenarios()) {
    const { setup, fault } = setupFrom(draftOf(id));
    expect([fault, setup.terms.roundLimit]).toEqual([undefined, value.roundLimit]);
  }
});

test('every scenario and condition has an emblem', () => {
  expect(Object.keys(SCENARIO_EMBLEMS)).toEqual(builtInScenarios().map(({ id }) => id));
  expect(Object.keys(CONDITION_EMBLEMS)).toEqual(RULESET.conditions);
});

test('the plan pins what the battle starts with', () => {
  for (const { id } of builtInScenarios()) {
    const { setup } = setupFrom(draftOf(id));
    const { world } = startBattle(RULESET, setup, seededDice('1')).battle;
    expect(planOf(setup, true).pins ?? [], id).toEqual(propsOnBoard(world.props));
  }
});

test('a swap gives the prisoner to the other gang', () => {
  const holders = (draft) => sidesOf(draft).map(({ fighters }) => fighters.at(-1).role === 'Prisoner');
  expect(holders(draftOf('rescue'))).toEqual([true, false]);
  expect(holders(withRolesSwapped(draftOf('rescue')))).toEqual([false, true]);
});

test('creatures stand in for the other team, which comes back afterwards', () => {
  const hunt = draftOf('training-day', { wild: { seed: '1', controller: 'hard', wanderers: false } });
  expect(sidesOf(hunt)).toMatchObject([{ name: 'Crimson Vipers' }, { wild: true, controller: 'hard' }]);
  expect(sidesOf({ ...hunt, wild: { ...hunt.wild, seed: '2' } })[1].fighters).not.toEqual(sidesOf(hunt)[1].fighters);
  expect(withScenario(hunt, scenarioNamed('raid')).seats).toEqual(currentDraft().seats);
});

test('a scenario that cannot be played says why, and still has sides to show', () => {
  const { seats, wild } = currentDraft();
  const cupboard = readLevel(levelFrom(['.'.repeat(14)], [['A1:F1'], ['I1:N1']]));
  const cases = [
    [draftOf('raid', { level: cupboard }), /too little open ground/],
    [draftOf('raid', { seats: [...seats, { ...seats[0], team: 2 }] }), /Raid is for two teams/],
    [draftOf('skirmish', { seats: [...seats, ...seats], wild: { ...wild, wanderers: true } }), /a side of their own/],
  ];
  for (const [draft, reason] of cases) {
    expect(setupFrom(draft).fault).toMatch(reason);
    expect(sidesOf(draft)).toHaveLength(draft.seats.length);
  }
});
