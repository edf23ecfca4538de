import { describe, expect, test } from 'vitest';
import { submit } from '../../../../src/battle/battle';
import { backfireOf, landingsOf } from '../../../../src/battle/queries/bursts';
import { exposuresTo } from '../../../../src/battle/queries/exposures';
import { planWhatIf } from '../../../../src/present/oddsCase';
import { summariseOdds } from '../../../../src/present/whatIf';
import { expected } from '../../../../src/rules/attack/attackOdds';
import { seededDice, sum } from '../../../../src/rules/dice';
import { RULESET } from '../../../../src/ruleset/ruleset';
import { STATS } from '../../support/fighters';
import { about } from '../../support/lines';
import { expectToFollow } from '../../support/sampling';
import { commandFrom } from '../../support/stage';
import { books, field, idOf, marksOf } from './field';

const [NORTH, EAST, WEST] = [1, 3, 7];
const LAUNCHER = { name: 'Missile launcher', with: ['Frag missile'] };
const landing = (lines) => about(lines, 'bursts')[0]?.match(/at (\w+)/)[1];
const missile = (faces, at = 'K5', plan = undefined) =>
  field({ Ann: { at: 'A5', s: 4, weapons: [LAUNCHER] } }, plan).play(`Ann shootAt ${at} 1`, [1, ...faces]);

describe('a miss', () => {
  test('scatters 2D6 cells, but one die on a double', () => {
    expect(
      [
        [1, 2],
        [2, 2],
        [4, 4],
      ].map((dice) => landing(missile([...dice, EAST]))),
    ).toEqual(['N5', 'M5', 'O5']);
  });

  test('scatters no more than half its range', () => {
    expect(landing(missile([6, 5, EAST]))).toBe('P5');
  });

  test('is pulled back into its firer’s sight, unless it is a grenade', () => {
    const plan = Array(9)
      .fill('.'.repeat(20))
      .with(1, '.......###..........')
      .with(2, '.......###..........')
      .join('/');
    expect(landing(missile([1, 2, NORTH], 'K5', plan))).toBe('G3');
    const game = field({ Ann: { at: 'A5', s: 4, weapons: ['Frag grenade'] } }, plan);
    expect(landing(game.play('Ann shootAt K5', [1, 1, 2, NORTH]))).toBe('K2');
  });

  test('by a Strength 4 throw of 15 cells, which needs a run-up, scatters from 12', () => {
    const game = field({ Ann: { at: 'A5', s: 4, weapons: ['Frag grenade'] } });
    expect(game.refusal('Ann shootAt P5')).toBe('The frag grenade reaches only 10 cells.');
    game.play('Ann move E5');
    expect(landing(game.play('Ann shootAt T5', [1, 2, 2, NORTH]))).toBe('Q3');
  });
});

describe('a Loose Cannon', () => {
  test('scatters three times on a Whoosh!, where a double 1 is 2 cells and a double 6 is 12', () => {
    expect(landing(missile([6, 6, 3, 1, 1, NORTH, 4, 4, WEST, 6, 6, EAST]))).toBe('S3');
  });

  test('is lost on a 6', () => {
    const lines = missile([1, 1, 6]);
    expect(landing(lines)).toBeUndefined();
    expect(about(lines, 'never seen again')).toHaveLength(1);
  });

  test('malfunctions on a 1, even if it is a grenade', () => {
    const game = field({ Ann: { at: 'A5', weapons: ['Frag grenade'] } });
    expect(landing(game.play('Ann shootAt H5', [1, 1, 1, 1, 1]))).toBe('A5');
    expect(marksOf(game, 'Ann')).toEqual(['blown-apart']);
  });
});

describe('the odds', () => {
  const plan = Array(9).fill('.'.repeat(20)).with(3, '.........#.b........').join('/');
  const game = field(
    {
      Ann: { at: 'C5', bs: 1, s: 4, weapons: [LAUNCHER] },
      Abe: { at: 'D4' },
      Bob: { at: 'K5', w: 2 },
      Bea: { at: 'N3' },
    },
    plan,
  );
  const order = commandFrom(game.battle.world, 'Ann shootAt K5 1');

  test('account for every miss', () => {
    const lost = (5 / 6) * (2 / 36) * (1 / 6);
    const { chance } = backfireOf(game.table(), order);
    expect(sum([...landingsOf(game.table(), order).values()]) + chance + lost).toBeCloseTo(1, 12);
  });

  test('away from a board are those of open ground', () => {
    const open = field({ Ann: { at: 'A5', s: 4, weapons: [LAUNCHER] }, Bob: { at: 'I5' } });
    const [onBoard] = exposuresTo(open.table(), commandFrom(open.battle.world, 'Ann shootAt I5 1'), idOf(open, 'Bob'));
    const stats = { ...STATS, s: 4 };
    const attack = { kind: 'shoot', weapon: 'Missile launcher', load: 'Frag missile', range: 'short' };
    const { target } = summariseOdds(planWhatIf({ attacker: { stats }, target: { stats: STATS }, attack }, books));
    // Only a Whoosh! can tell this board's edges from an endless plain.
    expect(target.outOfAction).toBeCloseTo(
      expected(onBoard.endings, ({ bodies }) => bodies[1].state === 'out'),
      2,
    );
  });

  test('count a Dangerous blast’s Boom! against those near its firer, after the shot itself', () => {
    const cast = {
      Ann: { at: 'C5', bs: 5, s: 4, weapons: ['Heavy plasma gun'] },
      Abe: { at: 'B5', t: 1 },
      Bob: { at: 'S5' },
    };
    const exposureOf = (each, name) => {
      const aimed = commandFrom(each.battle.world, 'Ann shootAt S5 0');
      return exposuresTo(each.table(), aimed).find(({ id }) => id === idOf(each, name));
    };
    const [boom, argh] = [(1 / 6) * (1 / 2) * (1 / 6), (1 / 6) * (2 / 36) * (1 / 6) * (1 / 6)];
    // A Whoosh! can come all the way back, though hardly ever.
    expect(exposureOf(field(cast), 'Abe').caught).toBeCloseTo(boom + argh, 3);

    // A firer whom its own shot takes out risks nothing more.
    const [frail, tough] = [1, 20].map((w) => {
      const each = field({ ...cast, Ann: { ...cast.Ann, w } });
      const [{ endings }] = exposuresTo(
        each.table(),
        commandFrom(each.battle.world, 'Ann shootAt D5 0'),
        idOf(each, 'Abe'),
      );
      return expected(endings, ({ bodies }) => bodies[1].state !== 'standing');
    });
    expect(tough - frail).toBeGreaterThan(boom / 4);

    const close = field({ ...cast, Bob: { at: 'D5', w: 9, t: 1 }, Abe: { at: 'A1' } });
    const [{ endings }] = exposuresTo(
      close.table(),
      { fighter: 0, slot: 0, at: close.battle.world.position[0] + 2 },
      idOf(close, 'Bob'),
    );
    expect(sum(endings.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(expected(endings, ({ bodies }) => bodies[1].wounds === 1)).toBeCloseTo(boom * (5 / 6) ** 2, 4);
  });

  test('agree with rolled dice, for the firer too', () => {
    const worlds = Array.from(
      { length: 1000 },
      (_, seed) => submit(RULESET, { ...game.battle, dice: seededDice(`${seed}`) }, order).battle.world,
    );
    const keyOf = ({ state, marks }) => (state === 'standing' ? `${marks}` : state);
    const exposures = exposuresTo(game.table(), order);
    for (const id of ['Ann', 'Bob', 'Bea'].map((name) => idOf(game, name)))
      expectToFollow(
        worlds.map(({ body }) => keyOf(body[id])),
        exposures.find((each) => each.id === id).endings.map(({ end, chance }) => [keyOf(end.bodies[1]), chance]),
      );
  });
});
