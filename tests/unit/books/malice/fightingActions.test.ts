import { describe, expect, test } from 'vitest';
import { maxRangeOf, usesLeft } from '../../../../src/battle/queries/guns';
import { prospectsOf } from '../../../../src/present/guide/prospects';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { choice } from '../../support/choices';
import { levelFrom, openPlan } from '../../support/plans';
import { yard } from '../../support/proofs';
import { begin, setupFrom } from '../../support/stage';

await loadBooks(['malice']);

const books = ['malice'];
const pit = (cast) => yard(cast, { books });
const marksOf = (game, name) =>
  game.battle.world.body[game.battle.world.fighter.findIndex((each) => each.name === name)].marks;
const proposalsOf = (game) => [...prospectsOf(game.table()).proposals.values()][0];

describe('reach', () => {
  const pikeman = (at, bob = {}) =>
    pit({ Ann: { at: 'A1', weapons: ['Spear', 'Knife'] }, Bob: { at, weapons: ['Sword'], ...bob } });

  test('a spear strikes from 2 cells, but only in both hands', () => {
    const game = pikeman('C1');
    expect(game.refusal('Ann fight Bob [0,1]')).toBe('Ann is not in a melee with Bob.');
    expect(pikeman('D1').refusal('Ann fight Bob [0]')).toBe('Bob is 3 cells away, and out of reach.');
    expect(game.play('Ann fight Bob [0]', [4, 3, 3, 3])).toContain('Bob leaves: out');
  });

  test('only a weapon that reaches as far hits back', () => {
    expect(pikeman('C1').play('Ann fight Bob [0]', [2, 4])).toContain('Bob clash: 0');
    expect(pikeman('C1', { weapons: ['Bullwhip'] }).play('Ann fight Bob [0]', [3, 4, 1])).toContain(
      'Bob wound [1] 4+: fail',
    );
  });

  test('it may follow a walk, and not a run', () => {
    const after = (to, enemy) => {
      const game = pit({ Ann: { at: 'A1', weapons: ['Spear', 'Stub pistol'] }, Bob: { at: enemy } });
      game.play(`Ann move ${to}`);
      return game.refusal('Ann fight Bob [0]');
    };
    expect([after('E1', 'G1'), after('F1', 'H1')]).toEqual([undefined, "It is Bob's activation."]);
  });

  test('the electro-whip reaches 3 cells under the book, and not without it', () => {
    const cast = { Ann: { at: 'A1', weapons: ['Electro-whip'] }, Bob: { at: 'D1' } };
    expect(pit(cast).refusal('Ann fight Bob')).toBeUndefined();
    expect(yard(cast).refusal('Ann fight Bob')).toBe('Ann is not in a melee with Bob.');
  });

  test('the HUD offers it with the walk that it needs, at no risk', () => {
    const { offer } = proposalsOf(pikeman('F1')).find(({ label }) => label === 'Reach: spear');
    expect(offer.route.cost).toBe(3);
    expect(offer.sheet.corners[0].fates.unhurt).toBeCloseTo(1);
    expect(offer.notes.map(({ text }) => text)).toContain('Bob cannot reach back.');
  });

  test('the computer keeps a better swordsman at the end of its pole', () => {
    const game = pit({ Ann: { at: 'A1', weapons: ['Poleaxe'] }, Bob: { at: 'C1', ws: 4, weapons: ['Power sword'] } });
    const { type, at } = choice('normal', game);
    if (type === 'move') game.play(`Ann move ${at}`);
    expect(choice('normal', game)).toMatchObject({ type: 'fight', against: 'Bob' });
  });

  test('a throw goes by Strength', () => {
    const game = pit({ Ann: { at: 'A1', s: 4, weapons: ['Spear', 'Frag grenade'] }, Bob: { at: 'H1' } });
    expect([2, 1].map((slot) => maxRangeOf(game.table(), 0, slot))).toEqual([6, 12]);
  });
});

describe('grappling', () => {
  function pinned() {
    const game = pit({ Ann: { at: 'A1', s: 5, ws: 1 }, Bob: { at: 'B1', ws: 5, weapons: ['Stub pistol'] } });
    expect(game.play('Ann fight Bob !grapple', [4, 3, 1, 1])).toContain('Ann clash: 1');
    return game;
  }

  test('goes by Strength, and the loser can neither leave nor shoot', () => {
    const game = pinned();
    expect(game.refusal('Bob disengage')).toBe('Bob is held, and must win a fight to get free.');
    expect(game.refusal('Bob shoot Ann')).toBeDefined();
    expect(choice('normal', game).type).toBe('fight');
  });

  test('winning a fight breaks the hold', () => {
    const game = pinned();
    game.play('Bob fight Ann', [2, 4, 1]);
    expect([marksOf(game, 'Ann'), marksOf(game, 'Bob')]).toEqual([[], []]);
  });

  test('a garrote’s free blow holds too', () => {
    const game = pit({ Ann: { at: 'A1', weapons: ['Autogun'] }, Bob: { at: 'B1', weapons: ['Garrote'] } });
    game.play('Ann shoot Bea', [1, 1]);
    expect([marksOf(game, 'Ann'), marksOf(game, 'Bob')]).toEqual([['held'], ['holding']]);
  });

  test('a hold ends when the holder leaves', () => {
    const game = pinned();
    game.play('Bob fight Ann', [1, 3, 1]);
    game.pass('Bea');
    game.play('Ann disengage', [1]);
    game.play('Ann move A5');
    if (game.battle.world.activation.fighter === 0) game.pass('Ann');
    expect(marksOf(game, 'Bob')).toEqual([]);
  });
});

describe('firing while engaged', () => {
  const locked = (weapon) => pit({ Ann: { at: 'A1', s: 4, weapons: [weapon] }, Bob: { at: 'B1', weapons: ['Knife'] } });

  test('a pistol fires at its opponent, with no bonus for range and no reply', () => {
    const lines = locked('Autopistol').play('Ann shoot Bob', [3]);
    expect(lines.slice(1, 3)).toEqual(['Ann hit [3] 4+: miss', 'Ann is done']);
  });

  test('a rifle fires only outwards, and draws a free hit that the HUD warns of', () => {
    const game = locked('Autogun');
    expect(game.refusal('Ann shoot Bob')).toBe('Bob is too close for the autogun.');
    const { offer } = prospectsOf(game.table()).proposals.get(2)[0];
    expect(offer.notes[0].text).toBe('Bob then has a free hit: 50% to hurt you, and 42% to take you down.');
    expect(game.play('Ann shoot Bea', [1, 1])).toContain('Bob wound [1] 4+: fail');
  });

  test('nobody fires a heavy weapon or stands watch', () => {
    expect(locked('Heavy stubber').refusal('Ann shoot Bea')).toMatch(/is in a melee/);
    expect(locked('Autopistol').refusal('Ann watch')).toMatch(/is in a melee/);
  });

  test('the computer shoots one whom it could not outfight', () => {
    const game = pit({ Ann: { at: 'A1', ws: 1, bs: 5, weapons: ['Bolt pistol'] }, Bob: { at: 'B1', ws: 5 } });
    expect(choice('normal', game)).toMatchObject({ type: 'shoot', against: 'Bob' });
  });

  test('a shot into a friend’s melee needs Target Selection and no move, or the friend’s Covered Advance', () => {
    const brawl = (ann, amy = []) =>
      pit({ Ann: { at: 'A1', weapons: ['Lasgun'], skills: ann }, Amy: { at: 'F2', skills: amy }, Bob: { at: 'F1' } });
    expect(brawl([]).refusal('Ann shoot Bob')).toMatch(/nobody shoots into one/);
    expect(brawl([], ['Covered Advance']).refusal('Ann shoot Bob')).toBeUndefined();
    const game = brawl(['Target Selection']);
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
    game.play('Ann move B1');
    expect(game.refusal('Ann shoot Bob')).toMatch(/nobody shoots into one/);
  });
});

describe('a leader’s voice', () => {
  const gang = (ann = { leader: true }) =>
    pit({ Ann: { at: 'A1', ...ann }, Amy: { at: 'A3', weapons: ['Autogun'] }, Bob: { at: 'N1' } });

  test('a war cry takes the move, and gives +1 to one attack', () => {
    const game = gang({ leader: true, weapons: ['Autogun'] });
    game.play('Ann ability war-cry', [3, 4]);
    expect(game.refusal('Ann move B1')).toBeDefined();
    game.play('Ann shoot Bob', [1]);
    expect(game.play('Amy shoot Bob', [1])).toContain('Amy hit [1] 3+: miss');
    expect(marksOf(game, 'Amy')).toEqual([]);
  });

  test('a speech is harder, takes the activation and gives +2', () => {
    expect(gang().play('Ann ability rousing-speech', [3, 4])).toContain('Ann test [3 4] ≤6: fail');
    const game = gang();
    game.play('Ann ability rousing-speech', [3, 3]);
    expect(game.play('Amy shoot Bob', [1])).toContain('Amy hit [1] 2+: miss');
  });

  test('reaches only so many, the nearest first', () => {
    const friends = { Amy: { at: 'D1' }, Abe: { at: 'B1' }, Ada: { at: 'C1' } };
    const game = pit({ Ann: { at: 'A1', leader: true, ld: 3 }, ...friends, Bob: { at: 'N1' } });
    game.play('Ann ability war-cry', [1, 1]);
    expect(Object.keys(friends).map((name) => marksOf(game, name).length)).toEqual([0, 1, 1]);
  });

  test('anyone else needs Command', () => {
    expect(gang({}).refusal('Ann ability war-cry')).toBe('Ann has no such ability.');
    expect(gang({ skills: ['Command'] }).refusal('Ann ability war-cry')).toBeUndefined();
  });
});

describe('unjamming', () => {
  const jammed = (weapon, skills = []) =>
    pit({ Ann: { at: 'A1', weapons: [weapon], skills, jammed: [0] }, Bob: { at: 'N1', weapons: ['Autogun'] } });

  test('is a BS test, at +1 with the technique', () => {
    const [plain, skilled] = [jammed('Autogun'), jammed('Autogun', ['Unjamming Technique'])];
    for (const game of [plain, skilled]) game.play('Ann ability unjamming 0', [4]);
    expect([plain, skilled].map(({ battle }) => battle.world.arms[0].jammed)).toEqual([[0], []]);
  });

  test('brings no grenade back', () => {
    expect(jammed('Frag grenade').refusal('Ann ability unjamming 0')).toBe('That cannot be done there.');
  });

  test('is what the computer does with its only gun', () => {
    expect(choice('normal', jammed('Autogun'))).toMatchObject({ ability: 'unjamming' });
  });
});

test('blast gear uses a charge for a win, and may numb its wearer', () => {
  const game = pit({ Ann: { at: 'A1', weapons: ['Blast gear'] }, Bob: { at: 'B1' } });
  game.play('Ann fight Bob', [4, 3, 1, 1, 4]);
  expect([usesLeft(game.battle.world, 0, 0), marksOf(game, 'Ann')]).toEqual([7, ['numbed']]);
});

test('the Ifrit rides a wearer who fails its test as the battle begins', () => {
  const level = levelFrom([openPlan(9, 1)], [['A1'], ['I1']]);
  const setup = setupFrom(level, { Ann: { weapons: ['Ifrit'] }, Bob: {} }, { books });
  expect(marksOf(begin(setup, [1, 6, 3, 4]), 'Ann')).toEqual([]);
  expect(marksOf(begin(setup, [1, 6, 4, 4, 3]), 'Ann')).toEqual(['daemon-ridden', 'frenzy']);
});
