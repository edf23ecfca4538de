import { describe, expect, test } from 'vitest';
import { roundsLeft } from '../../../../src/battle/queries/guns';
import { shotAt, shotSituation } from '../../../../src/battle/queries/shots';
import { armsOf } from '../../../../src/content/arms';
import { shotFallout } from '../../../../src/present/guide/attackNotes';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { weaponFault } from '../../../../src/present/status';
import { attackOdds } from '../../../../src/rules/attack/attackOdds';
import { openDice, seededDice } from '../../../../src/rules/dice';
import { rollSequence } from '../../../../src/rules/sequence/rollSequence';
import { startOf } from '../../../../src/rules/steps/attack';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { fight, shot } from '../../support/attacks';
import { castWith } from '../../support/castWith';
import { choice } from '../../support/choices';
import { combatantFrom } from '../../support/fighters';
import { openPlan } from '../../support/plans';
import { expectToFollow } from '../../support/sampling';
import { stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);

/** Ann acts, then Bob, who is too tough to fall by accident. */
const field = (ann = {}, bob = {}, others = {}) =>
  stage(
    openPlan(20, 4),
    { Ann: { at: 'A1', ...ann }, Bob: { at: 'J1', scores: { pool: 20 }, ...bob }, ...others },
    { books },
  );
const worldOf = (game) => game.battle.world;
const bodyOf = (game, name) => worldOf(game).body[worldOf(game).fighter.findIndex((each) => each.name === name)];
const SINGLE = { slot: 0, mode: 'single' };
const aimOf = (game, from = 0, to = 1) =>
  shotAt(game.table(), from, to, shotSituation(game.table(), from, to, SINGLE)).volley.aim.hit;
/** Initiative for a round in which Ann goes first again. */
const ANN_FIRST = [6, 1];

describe('a round', () => {
  test('begins with new initiative, which those who have left do not roll', () => {
    const game = field({}, {}, { Bea: {}, Bix: { at: 'T4' }, Boz: { at: 'T3' }, Bud: { at: 'T2' } });
    expect(game.pass('Ann Bob Bix Boz Bud', [1, 6, 4, 3, 2])).toContain('order: Bob Bix Boz Bud Ann Bea');
    expect(worldOf(game).activation.fighter).toBe(1);
  });

  test('gives a tie to the higher Initiative', () =>
    expect(field({}, { i: 4 }).pass('Ann Bob', [4, 3])).toContain('order: Bob Ann'));
});

describe('movement', () => {
  test('is 6 cells with a shot to follow, or 12 without', () => {
    const game = field({ weapons: ['Lasgun'] }, { at: 'T4' });
    expect(game.refusal('Ann move N1')).toMatch(/out of reach/);
    expect(game.refusal('Ann move M1')).toBeUndefined();
    game.play('Ann move G1');
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
    expect(bodyOf(game, 'Ann').marks).toEqual([]);
  });

  test('charges 12 cells', () => {
    const refusal = (at, to) => field({}, { at }).refusal(`Ann charge Bob ${to}`);
    expect([refusal('N1', 'M1'), refusal('O1', 'N1')]).toEqual([undefined, expect.stringMatching(/reach/)]);
  });

  test('grows with M', () =>
    expect(worldOf(field({ scores: { m: 8 } })).activation.stride).toMatchObject({ walk: 12, keeps: 12, run: 24 }));

  test('at a run gives +1 to be hit', () => {
    const game = field({}, { at: 'T1', weapons: ['Boltgun'] });
    expect(aimOf(game, 1, 0).need).toBe(4);
    game.play('Ann move H1');
    expect(aimOf(game, 1, 0).need).toBe(3);
  });
});

describe('range', () => {
  test('gives a pistol +1 within 5 cells', () =>
    expect(['F1', 'G1'].map((at) => aimOf(field({ weapons: ['Laspistol'] }, { at })).need)).toEqual([3, 4]));

  test('is half the metres', () => {
    const refusal = (at) => field({ weapons: ['Autopistol'] }, { at }).refusal('Ann shoot Bob');
    expect([refusal('P1'), refusal('Q1')]).toEqual([undefined, 'The autopistol reaches only 15 cells.']);
  });

  test('is respected by the computer, which walks into it', () =>
    expect(choice('normal', field({ bs: 6, weapons: ['Meltagun'] }, { at: 'O1' }))).toMatchObject({ type: 'move' }));
});

describe('ammunition', () => {
  test('is counted shot by shot, with no roll for a 6', () => {
    const game = field({ weapons: ['Boltgun'] });
    game.play('Ann shoot Bob rapid', [6, 1, 1]);
    expect(roundsLeft(worldOf(game), 0, 0)).toBe(13);
  });

  test('runs out, and is reloaded once', () => {
    const game = field({ weapons: ['Bolt pistol'] });
    const empty = () => {
      worldOf(game).arms[0] = { ...worldOf(game).arms[0], used: Array(9).fill(0) };
      game.play('Ann shoot Bob', [1]);
      game.pass('Ann Bob', ANN_FIRST);
      expect(game.refusal('Ann shoot Bob')).toBe('The bolt pistol is out of ammunition.');
    };
    empty();
    game.play('Ann ability counted-rounds 0');
    expect(roundsLeft(worldOf(game), 0, 0)).toBe(10);
    game.pass('Ann Bob', ANN_FIRST);
    empty();
    expect(game.refusal('Ann ability counted-rounds 0')).toBe('Ann has no spare magazine.');
  });

  test.each([
    ['Lasgun', 'Hot-shot power pack', { strength: 4, clip: 60, supply: 1 }],
    ['Shotgun', 'Bolt shells', { strength: 4, range: 26, clip: 4 }],
    ['Shotgun', 'Hot shot shells', { range: 18, traits: expect.arrayContaining(['flame']) }],
  ])('for a %s may be %s', (name, load, figures) =>
    expect(armsOf(combatantFrom({ books, weapons: [{ name, with: [load] }] }).kit)[1]).toMatchObject(figures),
  );
});

describe('sustained fire', () => {
  const jammed = () => {
    const game = field({ weapons: ['Heavy stubber'] });
    game.play('Ann shoot Bob sustained', [1, 2, 1, 1, 1, 1, 1]);
    game.pass('Bob', ANN_FIRST);
    return game;
  };

  test('says how likely it is to jam', () =>
    expect(
      shotFallout(field({ weapons: ['Heavy stubber'] }).table(), { fighter: 0, target: 1, slot: 0, mode: 'sustained' })
        .notes,
    ).toMatchObject([{ text: '31% to jam afterwards.' }]));

  test('needs a round to clear each jam', () => {
    const game = jammed();
    expect(roundsLeft(worldOf(game), 0, 0)).toBe(97);
    for (const fault of ['Jammed ×2', 'Jammed']) {
      expect(weaponFault(worldOf(game), 0, 0)).toBe(fault);
      expect(game.refusal('Ann shoot Bob')).toBe('The heavy stubber is jammed.');
      game.play('Ann ability clearing-jams 0');
      game.pass('Ann Bob', ANN_FIRST);
    }
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  });

  test('is cleared by the computer', () =>
    expect(choice('normal', jammed())).toMatchObject({ type: 'ability', ability: 'clearing-jams' }));

  test('that is shared checks for jams once', () => {
    const game = field({ weapons: ['Heavy stubber'] }, {}, { Bea: { at: 'J2' } });
    game.play('Ann shoot Bob +Bea sustained', [1, 1, 1, 1, 4, 1]);
    expect([weaponFault(worldOf(game), 0, 0), roundsLeft(worldOf(game), 0, 0)]).toEqual(['Jammed', 98]);
  });
});

describe('plasma', () => {
  test('at full power misses the next round', () => {
    const game = field({ weapons: ['Plasma pistol'] });
    game.play('Ann shoot Bob', [1]);
    game.pass('Ann Bob', ANN_FIRST);
    expect(game.refusal('Ann shoot Bob 1')).toMatch(/is recharging/);
    expect(game.pass('Ann Bob', ANN_FIRST).join()).toMatch(/has recharged/);
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  });

  test('at low power is weaker, and needs no rest', () => {
    const game = field({ weapons: ['Plasma pistol'] });
    game.play('Ann shoot Bob 1', [6, 3]);
    expect([bodyOf(game, 'Bob').wounds, weaponFault(worldOf(game), 0, 0)]).toEqual([16, undefined]);
  });
});

describe('fire', () => {
  const torched = (test, others = {}) => {
    const game = field({ weapons: ['Flamer'] }, { at: 'D1' }, others);
    game.play('Ann shootAt D1', [1, test]);
    return game;
  };

  test('catches the nimble as readily', () => {
    const game = field({ weapons: ['Flamer'] }, { at: 'D1', scores: { dex: 9, pool: 20 } });
    game.play('Ann shootAt D1', [1, 4]);
    expect(bodyOf(game, 'Bob').marks).toEqual(['ablaze']);
  });

  test('hits once, and catches on a 4+', () =>
    expect([3, 4].map((face) => bodyOf(torched(face), 'Bob'))).toMatchObject([
      { wounds: 18, marks: [] },
      { wounds: 18, marks: ['ablaze'] },
    ]));

  test.each([
    [5, ['ablaze']],
    [6, []],
  ])('costs the activation and another hit, and after a %i leaves %j', (face, marks) => {
    const game = torched(4);
    game.pass('Ann', [face, 2, ...ANN_FIRST]);
    expect(bodyOf(game, 'Bob')).toMatchObject({ wounds: 15, marks });
  });

  test('is beaten out by a neighbour on a 5+', () => {
    const game = field({}, {}, { Abe: { at: 'B1', body: { marks: ['ablaze'] } } });
    expect(choice('normal', game)).toMatchObject({ ability: 'clinging-fire' });
    game.play('Ann ability clinging-fire Abe', [5]);
    expect(bodyOf(game, 'Abe').marks).toEqual([]);
  });
});

describe('a needle', () => {
  test.each([
    [[2, 1], { state: 'standing', marks: [], wounds: 19 }],
    [[3, 1], { state: 'standing', marks: ['sedated'] }],
    [[5, 1], { state: 'down', marks: ['comatose'] }],
    [[6], { state: 'out' }],
  ])('with dice of %j leaves %j', (faces, body) => {
    const game = field({ weapons: ['Needle rifle'] }, {}, { Bea: { at: 'T4' } });
    game.play('Ann shoot Bob', [4, ...faces]);
    expect(bodyOf(game, 'Bob')).toMatchObject(body);
  });

  test('lists its chances', () =>
    expect(strikeSheet(shot('Needle rifle', { books, ann: { books }, bob: { books } })).reasons).toEqual(
      expect.arrayContaining([expect.objectContaining({ label: 'Sedated', value: '17%' })]),
    ));

  test('is undone by a Medic', () => {
    const asleep = { at: 'B1', body: { state: 'down', wounds: 4, marks: ['comatose'] } };
    const game = field({ skills: ['Medic'], gear: ['Medi-pack'] }, { at: 'T4' }, { Abe: asleep });
    game.play('Ann ability standard-toxin Abe');
    expect(bodyOf(game, 'Abe')).toMatchObject({ state: 'standing', wounds: 4, marks: [] });
  });
});

const TOUGH = {
  books,
  t: 5,
  scores: { pool: 20 },
  armour: 'Carapace armour',
  skills: ['Dodge', 'Feel No Pain', 'True Grit'],
};

test.each([
  ['a heavy bolter', () => shot('Heavy bolter', { books, mode: 'sustained', ann: { books }, bob: TOUGH })],
  ['a needle pistol', () => shot('Needle pistol', { books, ann: { books }, bob: { books, gear: ['Bio-booster'] } })],
  ['a fight', () => fight({ books, a: 2, weapons: ['Lightning claw'] }, { books, weapons: ['Chainsword'] }, { books })],
])('the odds of %s agree with the dice', (name, plan) => {
  const [attack, cast] = [plan(), castWith(openDice(seededDice(name)))];
  const keyOf = ({ bodies }) => bodies.map(({ state, wounds, marks }) => `${state} ${wounds} ${marks}`).join();
  expectToFollow(
    Array.from({ length: 2000 }, () => keyOf(rollSequence(attack, startOf(attack), cast, () => {}))),
    attackOdds(attack).endings.map(({ end, chance }) => [keyOf(end), chance]),
  );
});
