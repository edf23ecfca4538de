import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planWhatIf } from '../../../src/present/oddsCase';
import { summariseOdds } from '../../../src/present/whatIf';
import { attackOdds, expected } from '../../../src/rules/attack/attackOdds';
import { fireModesOf } from '../../../src/rules/attack/fireModes';
import { planFall } from '../../../src/rules/attack/planFall';
import { openDice, seededDice } from '../../../src/rules/dice';
import { rollSequence } from '../../../src/rules/sequence/rollSequence';
import { startOf } from '../../../src/rules/steps/attack';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { fight, shot } from '../support/attacks';
import { castWith } from '../support/castWith';
import { combatantFrom, contextFrom } from '../support/fighters';
import { expectToFollow } from '../support/sampling';

const CASES = readFileSync(new URL('../../fixtures/odds.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line, index) => [index + 1, JSON.parse(line)]);

const within1e9 = (odds) =>
  typeof odds === 'number'
    ? expect.closeTo(odds, 9)
    : Object.fromEntries(Object.entries(odds).map(([key, value]) => [key, within1e9(value)]));

describe('exact odds', () => {
  test.each(CASES)('match reference case %i to 1e-9', (_, sample) => {
    expect(summariseOdds(planWhatIf(sample.case))).toEqual(within1e9(sample.odds));
  });

  test('count how often each verdict comes up', () => {
    const { tallies } = attackOdds(shot('Stub carbine', { bob: { weapons: ['Frag grenade'] } }));
    expect(tallies.get('1 cookOff fail')).toBeCloseTo(1 / 12, 12);
  });

  test('sum to 1 for every weapon in every mode, at a ledge or not', () => {
    for (const weapon of ARMOURY.weapons)
      for (const mode of weapon.template ? [] : fireModesOf(weapon))
        for (const drop of [undefined, 2, 'pit']) {
          const { endings } = attackOdds(shot(weapon.name, { mode, drop, bob: { w: 2, armour: 'Mesh' } }));
          expect(expected(endings, () => 1)).toBeCloseTo(1, 12);
        }
  });

  test('sum to 1 for any fight', () => {
    const small = fc.integer({ min: 1, max: 3 });
    const weapons = fc.array(fc.constantFrom(...ARMOURY.weapons.map(({ name }) => name)), { maxLength: 2 });
    const spec = fc.record({ ws: small, a: small, w: small, i: small, weapons, engagedElsewhere: fc.boolean() });
    fc.assert(
      fc.property(spec, spec, (ann, bob) => {
        expect(expected(attackOdds(fight(ann, bob)).endings, () => 1)).toBeCloseTo(1, 12);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('rolled attacks agree with the odds', () => {
  const ATTACKS = {
    'rapid bolter fire into cover': shot('Boltgun', { mode: 'rapid', cover: 1, bob: { w: 2, armour: 'Flak' } }),
    'a sniper who needs a 7': shot('Sniper rifle', { ann: { bs: 1 }, conditions: ['night'], bob: { armour: 'Mesh' } }),
    'a meltagun against power armour': shot('Meltagun', { ann: { bs: 7 }, bob: { w: 9, armour: 'Power armour' } }),
    'a shotgun at a ledge': shot('Shotgun', { mode: 'rapid', drop: 2 }),
    'sustained fire beside a pit': shot('Heavy stubber', { mode: 'sustained', drop: 'pit' }),
    'a jump of two storeys': planFall(contextFrom(), combatantFrom(), 2),
    'a charge against two parries': fight(
      { a: 2, weapons: ['Axe', 'Bolt pistol'], charging: true },
      { w: 2, i: 4, weapons: ['Sword', 'Chainsword'], armour: 'Mesh' },
    ),
    'a flail against a pistol and shield': fight(
      { a: 2, weapons: ['Flail'], engagedElsewhere: true },
      { weapons: ['Autopistol', 'Shield'] },
    ),
  };

  test.each(Object.keys(ATTACKS))('for %s', (name) => {
    const attack = ATTACKS[name];
    const dice = openDice(seededDice(name));
    const keyOf = ({ bodies, footing, jammed }) => JSON.stringify([bodies, footing, jammed]);
    expectToFollow(
      Array.from({ length: 10_000 }, () => keyOf(rollSequence(attack, startOf(attack), castWith(dice), () => {}))),
      attackOdds(attack).endings.map(({ end, chance }) => [keyOf(end), chance]),
    );
  });
});
