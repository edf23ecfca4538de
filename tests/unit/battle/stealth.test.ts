import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { startBattle } from '../../../src/battle/battle';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { bred } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { bodyIn, scene } from '../support/scenes';
import { setupFrom } from '../support/stage';

const ASLEEP = { body: { marks: ['off-guard'] } };
const creep = (ann = {}, others = {}, options = {}) =>
  scene(
    {
      Ann: { at: 'A1', hidden: true, weapons: ['Lasgun'], ...ann },
      Bob: { at: 'H1' },
      Bea: { at: 'P5', ...ASLEEP },
      ...others,
    },
    options,
  );

test('the attackers begin unspotted, and a third of the defenders are on guard, the keenest', () => {
  const cast = { Ann: {}, Auto: bred('bike'), Amy: {}, Bob: {}, Bea: { i: 5 }, Ben: {}, Bo: { skills: ['Ambush'] } };
  const setup = setupFrom(levelFrom([openPlan(30, 4)], [['A1:A4'], ['AD1:AD4']]), cast, {
    conditions: ['base-attack'],
  });
  const { world } = startBattle(RULESET, setup, seededDice('s')).battle;
  const names = (test) => world.fighter.filter((_, id) => test(id)).map(({ name }) => name);
  expect(names((id) => world.hidden.includes(id))).toEqual(['Amy', 'Bo']);
  expect(names((id) => world.body[id].marks.includes('off-guard'))).toEqual(['Bob', 'Ben']);
});

describe('spotting', () => {
  const needOf = (game, move, face = 6) => about(game.play(move, [face]), 'spot [')[0];

  test('is one Initiative test for a move, and a pass wakes the base', () => {
    expect(creep().play('Ann move C1', [4])).toEqual([
      'Ann walks B1 for 1',
      'Bob spot [4] ≤3: fail',
      'Ann walks C1 for 1',
    ]);
    const game = creep();
    expect(about(game.play('Ann move B1', [3]), 'spotted', 'alarm')).toEqual([
      'Ann is spotted',
      'alarm: An intruder is seen',
    ]);
    expect(bodyIn(game, 'Bea').marks).toEqual([]);
  });

  test('is harder at night, at long range and against cover, and easier against a runner', () => {
    expect(needOf(creep({}, {}, { conditions: ['night'] }), 'Ann move B1')).toBe('Bob spot [6] ≤2: fail');
    expect(needOf(creep({}, { Bob: { at: 'L1' } }), 'Ann move B1')).toBe('Bob spot [6] ≤2: fail');
    expect(needOf(creep({}, {}, { plan: `..s${'.'.repeat(13)}/${openPlan(16, 4)}` }), 'Ann move B1')).toBe(
      'Bob spot [6] ≤2: fail',
    );
    expect(needOf(creep(), 'Ann move F2')).toBe('Bob spot [6] ≤4: fail');
  });

  test('needs sight, a range of 12, and some Initiative left after its modifiers', () => {
    const rolls = (game) => about(game.play('Ann move B1'), 'spot');
    expect(rolls(creep({}, { Bob: { at: 'O1' } }))).toEqual([]);
    expect(rolls(creep({}, {}, { plan: `....#${'.'.repeat(11)}/${openPlan(16, 4)}` }))).toEqual([]);
    expect(rolls(creep({}, { Bob: { at: 'L1', i: 2 } }, { conditions: ['night'] }))).toEqual([]);
  });

  test('is certain within 6 cells of a bio-scanner, through walls', () => {
    const scanned = (at) =>
      creep(
        {},
        { Bob: { at, gear: ['Bio-scanner'] } },
        {
          plan: Array(5)
            .fill(`....#${'.'.repeat(11)}`)
            .join('/'),
        },
      );
    expect(['H1', 'I1'].map((at) => scanned(at).play('Ann move B1').includes('Ann is spotted'))).toEqual([true, false]);
  });

  test('a sentry also looks round as its own activation ends, and those off guard do nothing', () => {
    const game = creep({}, { Bea: { at: 'C3', ...ASLEEP } });
    game.pass('Ann');
    expect(game.pass('Bob', [5])).toEqual([
      'Bob spot [5] ≤3: fail',
      'Bob is done',
      'round 1 ends',
      'round 2 begins',
      'Ann activates',
    ]);
  });
});

describe('an unspotted fighter', () => {
  const lurking = (at) =>
    scene({ Bob: { at: 'A1', weapons: ['Lasgun'], i: 1 }, Ann: { at, hidden: true }, Amy: { at: 'P5' } });

  test('cannot be shot, and the refusal does not say where it is', () => {
    expect(lurking('D1').refusal('Bob shoot Ann')).toBe(lurking('P1').refusal('Bob shoot Ann'));
    expect(lurking('D1').refusal('Bob shoot Ann')).toBeDefined();
  });

  test('interrupts a move that would brush past it, and never refuses one', () => {
    expect(lurking('E1').play('Bob move E1').slice(0, 3)).toEqual([
      'Bob walks B1 C1 D1 for 3',
      'Ann is spotted',
      'alarm: An intruder is seen',
    ]);
    expect(lurking('E2').play('Bob move H1')[0]).toBe('Bob runs B1 C1 D1 for 3');
  });

  test.each(['easy', 'normal', 'hard', 'rush', 'random'])('changes nothing that %s chooses', (ai) => {
    const choices = ['C1', 'E3', 'P1'].map((at) => chooseCommand(ai, lurking(at).table(), null));
    expect(choices).toEqual(Array(3).fill(choices[0]));
  });

  test('is safe from watchers', () => {
    const game = scene({ Bob: { at: 'P1', weapons: ['Lasgun'] }, Ann: { at: 'A1', hidden: true } });
    game.play('Bob watch');
    expect(game.play('Ann move B1')).toEqual(['Ann walks B1 for 1']);
  });

  test('can spring a watch of its own', () => {
    const game = scene({ Bob: { at: 'P1', weapons: ['Lasgun'], hidden: true }, Ann: { at: 'A1' } });
    game.play('Bob watch');
    expect(about(game.play('Ann move B1', [1]), 'Bob').slice(1, 3)).toEqual([
      'Bob is spotted',
      'Bob shoots Ann on watch: Lasgun, long, cover 0',
    ]);
  });
});

describe('noise', () => {
  test('a shot shows the shooter and raises the alarm, and its target is not put back off guard', () => {
    const game = creep({}, { Bea: { at: 'E1', w: 2, ...ASLEEP } });
    expect(game.play('Ann shoot Bea', [4, 4]).slice(0, 2)).toEqual(['Ann is spotted', 'alarm: A shot']);
    expect(bodyIn(game, 'Bea')).toMatchObject({ wounds: 1, marks: [] });
  });

  test('so do a charge and an engine', () => {
    expect(about(creep().play('Ann charge Bob G1', [2, 3]), 'alarm')).toEqual(['alarm: A charge']);
    const game = scene({
      Auto: { at: 'A1', ...bred('bike') },
      Ann: { rides: 'Auto' },
      Amy: { at: 'A5', hidden: true },
      Bob: { at: 'P1', ...ASLEEP },
    });
    expect(about(game.play('Auto move B1'), 'alarm', 'spotted')).toEqual(['alarm: An engine roars']);
  });
});
