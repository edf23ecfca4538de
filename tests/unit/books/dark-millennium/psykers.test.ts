import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../../src/ai/opponents';
import { abilityOf } from '../../../../src/battle/abilities/offered';
import { submit } from '../../../../src/battle/battle';
import { currentStats } from '../../../../src/battle/queries/fighters';
import { duelOf, powersOf } from '../../../../src/books/dark-millennium/warp/psykers';
import { attackOdds } from '../../../../src/rules/attack/attackOdds';
import { seededDice, sum } from '../../../../src/rules/dice';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { RULESET } from '../../../../src/ruleset/ruleset';
import { fight, roll } from '../../support/attacks';
import { fighterFrom } from '../../support/fighters';
import { levelFrom } from '../../support/plans';
import { expectToFollow } from '../../support/sampling';
import { begin, commandFrom, setupFrom, stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);

const HALL = ['............', '............', '............'].join('\n');
const FOUR = ['Doom-bolt', 'Blade Wind', 'Pink Fire', 'Battle-lust'];
const coven = (skills, others = {}, psyker = {}) =>
  stage(HALL, { Ann: { at: 'A1', skills, ...psyker }, Bob: { at: 'J1', scores: { pool: 20 } }, ...others }, { books });
const bodyOf = (game, name) =>
  game.battle.world.body[game.battle.world.fighter.findIndex((each) => each.name === name)];
const forecastOf = (game, power) =>
  abilityOf(game.table(), power).forecast(game.table(), { fighter: 0, at: game.battle.world.position[0] });

describe('a psychic test', () => {
  test('passes on Will Power or less, which is 7 for one who has none', () => {
    expect(coven(['Doom-bolt']).play('Ann ability doom-bolt', [4, 4])).toContain('Ann test [4 4] ≤7: fail');
    const game = coven(['Doom-bolt'], {}, { scores: { wp: 8 } });
    game.play('Ann ability doom-bolt', [4, 4, 1, 1]);
    expect(bodyOf(game, 'Bob').wounds).toBe(18);
  });

  test('takes the place of an attack', () => {
    const game = coven(['Doom-bolt']);
    game.play('Ann ability doom-bolt', [4, 4]);
    expect(game.refusal('Ann ability doom-bolt')).toMatch(/already/);
  });

  test('works on a 2 and fails on a 12 whatever the Will Power, and then brings the perils', () => {
    const [feeble, mighty] = [1, 12].map((wp) => coven(['Doom-bolt'], {}, { scores: { wp } }));
    expect(feeble.play('Ann ability doom-bolt', [1, 1, 2, 2, 4, 1, 1])).toContain('Ann is blasted by raw warp power');
    expect(mighty.play('Ann ability doom-bolt', [6, 6, 4, 1, 1])).toContain('Ann is blasted by raw warp power');
    expect([feeble, mighty].map((game) => bodyOf(game, 'Bob').wounds)).toEqual([16, 20]);
  });
});

describe('the perils', () => {
  const near = { Abe: { at: 'D1' }, Amy: { at: 'E1' }, Ben: { at: 'A3' } };

  test('a rift that takes the psyker reaches everyone within 3 cells', () => {
    const game = coven(['Doom-bolt'], near);
    game.play('Ann ability doom-bolt', [6, 6, 1, 4, 3, 4]);
    expect(['Ann', 'Abe', 'Amy', 'Ben'].map((name) => bodyOf(game, name).state)).toEqual([
      'out',
      'standing',
      'standing',
      'out',
    ]);
  });

  test('a rift that the psyker dodges takes nobody', () => {
    const game = coven(['Doom-bolt'], near);
    game.play('Ann ability doom-bolt', [6, 6, 1, 3]);
    expect(game.battle.world.body.every(({ state }) => state === 'standing')).toBe(true);
  });

  test('a daemon burns its host each round, and turns it on its friends', () => {
    const game = coven(['Doom-bolt'], { Abe: { at: 'C1' } }, { weapons: ['Laspistol'] });
    game.play('Ann ability doom-bolt', [6, 6, 2, 4, 4]);
    game.pass('Bob');
    const { events, battle } = submit(
      RULESET,
      { ...game.battle, dice: seededDice('host') },
      commandFrom(game.battle.world, 'Abe end'),
    );
    expect(battle.world.body[0].wounds).toBeLessThan(7);
    const later = [...events];
    for (let now = battle, turn = 0; turn < 2; turn++) {
      const next = submit(RULESET, now, { type: 'end', fighter: now.world.activation.fighter });
      later.push(...next.events);
      now = next.battle;
    }
    expect(later.find(({ type }) => type === 'shot')).toMatchObject({ fighter: 0, target: 1 });
  });

  test('a bolt is a Strength D6 hit that ignores armour', () => {
    const game = coven(['Doom-bolt'], {}, { armour: 'Carapace armour' });
    game.play('Ann ability doom-bolt', [6, 6, 5, 4, 2]);
    expect(bodyOf(game, 'Ann').wounds).toBe(7 - (2 + 4 - 3));
  });
});

describe('a duel', () => {
  test.each([
    [1, 1, 4],
    [2, 1, 5],
    [1, 2, 3],
    [4, 1, 6],
    [1, 4, 2],
  ])('between %i powers and a rival’s %i needs %i', (own, rival, need) => {
    const game = coven(FOUR.slice(0, own), { Bea: { at: 'L3', skills: FOUR.slice(0, rival) } });
    expect(duelOf(game.table(), 0).threshold.need).toBe(need);
  });

  test('that is won stops the power, but not the perils', () => {
    const game = coven(['Doom-bolt'], { Bea: { at: 'L3', skills: ['Doom-bolt'] } });
    const lines = game.play('Ann ability doom-bolt', [1, 1, 4, 6, 1, 1]);
    expect(lines).toEqual(
      expect.arrayContaining(['Bea wins a duel of wills with', 'Ann is blasted by raw warp power']),
    );
    expect(bodyOf(game, 'Bob').wounds).toBe(20);
  });

  test('is not fought by one who is entranced', () => {
    const game = coven(['Doom-bolt'], { Bea: { at: 'L3', skills: FOUR, body: { marks: ['entranced'] } } });
    expect(duelOf(game.table(), 0)).toBeUndefined();
  });
});

describe('a power', () => {
  const armoured = { Bob: { at: 'J1', armour: 'Carapace armour', scores: { pool: 20 } } };

  test.each([
    ['doom-bolt', [5, 4], 9],
    ['blade-wind', [3], 3 * 4 - 3],
    ['pink-fire', [2, 6, 4], 6 + 4 - 6 + (4 + 4 - 6)],
  ])('%s rolls %j, and takes %i from one in carapace', (power, faces, lost) => {
    const game = coven(FOUR, armoured);
    game.play(`Ann ability ${power}`, [3, 3, ...faces]);
    expect(bodyOf(game, 'Bob').wounds).toBe(20 - lost);
  });

  test('falls on a random enemy in sight, and needs one', () => {
    const game = coven(FOUR, { Bea: { at: 'L3' } });
    game.play('Ann ability doom-bolt', [3, 3, 2, 1, 2]);
    expect(['Bob', 'Bea'].map((name) => bodyOf(game, name).wounds)).toEqual([20, 4]);
    const walled = stage(['.#.'], { Ann: { at: 'A1', skills: FOUR }, Bob: { at: 'C1' } }, { books });
    expect(walled.refusal('Ann ability doom-bolt')).toBe('Ann can see no enemy for Doom-bolt.');
  });

  test('the Beam of Slaanesh costs its victim this round and the next', () => {
    const game = coven(['Beam of Slaanesh']);
    game.play('Ann ability beam-of-slaanesh', [3, 3, 4, 4]);
    let battle = { ...game.battle, dice: seededDice('beam') };
    while (battle.world.activation.fighter === 0) ({ battle } = submit(RULESET, battle, { type: 'end', fighter: 0 }));
    expect(battle.world.round).toBe(3);
  });

  test('Battle-lust gives followers an Attack until the psyker falls', () => {
    const game = coven(['Battle-lust'], { Abe: { at: 'A3' } });
    const attacks = () => game.battle.world.fighter.map((_, id) => currentStats(game.table(), id).a);
    game.play('Ann ability battle-lust', [3, 3]);
    expect(attacks()).toEqual([1, 2, 1]);
    game.rule({ type: 'removeFighter', fighter: 'Ann' });
    expect(attacks()).toEqual([1, 1, 1]);
  });

  test('the Aura of Decay takes hold of enemies within 6 cells, and moves with the psyker', () => {
    const game = coven(['Aura of Decay'], { Abe: { at: 'A3' }, Bea: { at: 'G1' } });
    const rotting = () => ['Abe', 'Bob', 'Bea'].filter((name) => bodyOf(game, name).marks.includes('decaying'));
    game.play('Ann ability aura-of-decay', [3, 3]);
    expect(rotting()).toEqual(['Bea']);
    game.play('Ann move D1');
    expect(rotting()).toEqual(['Bob', 'Bea']);
  });
});

describe('the forecast', () => {
  const rivals = { Bob: { at: 'J1' }, Bea: { at: 'L3', skills: ['Doom-bolt'], armour: 'Mesh armour' } };

  test('counts the test, the duel and the perils', () => {
    const { chances } = forecastOf(coven(['Doom-bolt'], rivals), 'doom-bolt');
    const slain = sum([1, 2, 3, 4, 5, 6].map((strength) => Math.max(0, strength - 3) / 6)) / 6;
    expect(chances[0].value).toBeCloseTo((21 / 36) * (1 / 2), 12);
    expect(chances.at(-1).value).toBeCloseTo((2 / 36) * (1 / 6 / 2 + 15 / 36 / 3 + slain / 2), 12);
  });

  test.each(['doom-bolt', 'blade-wind', 'pink-fire'])('of %s agrees with rolled dice', (power) => {
    const game = coven(FOUR.slice(0, 3), rivals);
    const command = commandFrom(game.battle.world, `Ann ability ${power}`);
    const harmed = forecastOf(game, power).harm.flatMap(({ target, attack, chance }) =>
      attackOdds(attack).endings.flatMap((ending) => {
        const { wounds } = ending.end.bodies[1];
        return wounds < 7 ? [[`${target} ${wounds}`, chance * ending.chance]] : [];
      }),
    );
    const samples = Array.from({ length: 250 }, (_, seed) => {
      const { body } = submit(RULESET, { ...game.battle, dice: seededDice(`${seed}`) }, command).battle.world;
      const victim = body.findIndex(({ wounds }, id) => id && wounds < 7);
      return victim < 0 ? 'none' : `${victim} ${body[victim].wounds}`;
    });
    expectToFollow(samples, [...harmed, ['none', 1 - sum(harmed.map(([, chance]) => chance))]]);
  });
});

test('a Chaos Psyker rolls a different power for each level, and a gift, as the battle begins', () => {
  const cast = { Ann: { skills: ['Chaos Psyker*2', 'Daemongift'] }, Bob: { skills: ['Daemongift'] } };
  const game = begin(setupFrom(levelFrom(['....'], [['A1'], ['D1']]), cast, { books }), [6, 1, 2, 5, 10, 1]);
  expect(powersOf(game.battle.world, 0)).toEqual(['doom-bolt', 'pink-fire']);
  expect(game.battle.world.body.map(({ marks }) => marks.slice(-1))).toEqual([['daemonic-aura'], []]);
});

test('a psyker whom the GM sends in rolls its power as it arrives', () => {
  const game = coven([]);
  const recruit = fighterFrom('Bea', { skills: ['Chaos Psyker'] }, books);
  game.rule({ type: 'addFighter', side: 1, recruit, to: 'L3' }, [1, 3]);
  expect(powersOf(game.battle.world, 2)).toEqual(['blade-wind']);
});

test('decay costs a die or, with one Attack, a point of the score', () => {
  const linesOf = (a) =>
    roll(fight({ books, a, body: { marks: ['decaying'] } }, { books }, { books }), [3, 4, ...Array(3 - a).fill(1)])
      .lines;
  expect(linesOf(2)).toContain('Ann score: 6');
  expect(linesOf(1)).toContain('Ann score: 5');
});

test('the computer picks the power that does most, and keeps up an aura when it has nothing better', () => {
  const choiceOf = (skills, others) => chooseCommand('normal', coven(skills, others).table(), null);
  const near = { Bob: { at: 'F1', armour: 'Carapace armour' } };
  expect(choiceOf(['Blade Wind', 'Doom-bolt'], near)).toMatchObject({ ability: 'doom-bolt' });
  expect(choiceOf(['Aura of Decay'], near)).toMatchObject({ ability: 'aura-of-decay' });
});
