import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { bred, DOWN } from '../support/fighters';
import { eventLine } from '../support/lines';
import { openPlan } from '../support/plans';
import { scene } from '../support/scenes';

/** The other team is walled off in the last row, so that only the objective can end the battle. */
const APART = `${openPlan(24, 4)}/${'#'.repeat(24)}/${openPlan(24, 1)}`;
const HOME = [['A1', 'A2']];

function played(ai, cast, options) {
  const game = scene({ ...cast, Bob: cast.Bob ?? { at: 'X6' } }, { plan: APART, controllers: [ai, ai], ...options });
  const steps = [...playOut(RULESET, { ...game.battle, dice: seededDice('errands') })];
  const { world } = steps.at(-1).battle;
  return { result: world.result, lines: steps.flatMap(({ events }) => events.map((event) => eventLine(world, event))) };
}

describe.each(['normal', 'hard'])('%s', (ai) => {
  const ANN = { Ann: { at: 'A1' } };

  test.each([
    ['loot', ANN, { scenario: 'raid', props: ['loot P2'], exits: HOME }],
    ['wreck', ANN, { scenario: 'raid', props: ['site J1', 'site M3', 'site P2'], exits: HOME }],
    ['seize', ANN, { scenario: 'assault', conditions: ['base-defence'], base: ['V1', 'V2'], exits: HOME }],
    [
      'rescue',
      { ...ANN, Amy: { at: 'P2', caged: true, traits: ['prisoner'] } },
      { scenario: 'rescue', props: ['cage P2'], exits: HOME },
    ],
    ['strike', ANN, { scenario: 'hit-and-run', props: ['site J1', 'site L3'], exits: [['X1', 'X2']] }],
    [
      'race',
      { Auto: { at: 'A1', ...bred('bike') }, Ann: { rides: 'Auto' }, Buggy: { at: 'A6', ...bred('bike') } },
      { scenario: 'death-race', props: ['checkpoint B2', 'checkpoint V2'] },
    ],
  ])('wins by the goal "%s" when nobody stops it', (goal, cast, options) => {
    expect(played(ai, cast, options).result).toEqual({ winner: 0, reason: 'goal', goal });
  });

  test('searches caches and brings home what it finds', () => {
    const { lines } = played(ai, ANN, {
      scenario: 'scavenger-hunt',
      props: ['cache H1', 'cache J3', 'cache L1'],
      exits: HOME,
    });
    expect(lines).toContain('Ann has banked loot');
  });

  test('carries a prisoner who is Down', () => {
    const cast = { Ann: { at: 'N1' }, Amy: { at: 'P2', caged: true, traits: ['prisoner'], body: DOWN } };
    expect(played(ai, cast, { scenario: 'rescue', props: ['cage P2'], exits: HOME }).lines).toContain(
      'Amy is lifted on Ann',
    );
  });

  test('as a guard, shoots whoever has the loot before an easier mark', () => {
    const game = scene(
      { Ann: { at: 'A3', t: 4 }, Bob: { at: 'L3', weapons: ['Lasgun'] }, Amy: { at: 'A5' } },
      { scenario: 'raid', props: ['loot A3'], exits: [['A1']] },
    );
    game.play('Ann deed take A3');
    game.pass('Ann');
    const steps = playOut(RULESET, {
      ...game.battle,
      world: { ...game.battle.world, controller: [ai, ai, ai] },
      dice: seededDice('s'),
    });
    expect([steps.next(), steps.next()].map(({ value }) => value.command)).toContainEqual(
      expect.objectContaining({ type: 'shoot', target: 0 }),
    );
  });

  test('as a sentry, goes to what it guards', () => {
    const game = scene(
      { Bob: { at: 'P1', weapons: ['Lasgun'] }, Ann: { at: 'A5', hidden: true } },
      { scenario: 'raid', props: ['loot H1'], controllers: [ai, ai] },
    );
    const { battle } = playOut(RULESET, { ...game.battle, dice: seededDice('s') }).next().value;
    expect(battle.world.position[1] % 16).toBeLessThan(10);
  });

  test('holds its fire while the base sleeps', () => {
    const attacks = (hidden) => {
      const game = scene(
        { Ann: { at: 'A1', hidden, weapons: ['Lasgun'] }, Bob: { at: 'P1' } },
        { controllers: [ai, ai] },
      );
      const steps = playOut(RULESET, { ...game.battle, dice: seededDice('s') });
      return [steps.next(), steps.next()].some(
        ({ value }) => value.command.type === 'shoot' && value.command.fighter === 0,
      );
    };
    expect([attacks(false), attacks(true)]).toEqual([true, false]);
  });
});
