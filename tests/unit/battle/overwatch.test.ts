import { describe, expect, test } from 'vitest';
import { submit, whoDecides } from '../../../src/battle/battle';
import { chargeEndings } from '../../../src/battle/queries/charges';
import { supposing } from '../../../src/battle/queries/supposing';
import { expected } from '../../../src/rules/attack/attackOdds';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { expectToFollow } from '../support/sampling';
import { stage } from '../support/stage';

const GUN = { weapons: ['Stub carbine'] };

describe('a charged fighter with a gun in hand', () => {
  const charged = (bob = GUN, plan = '......../........', others = {}) =>
    stage(plan, { Ann: { at: 'A1' }, Abe: { at: 'H1' }, Bob: { at: 'D1', ...bob }, ...others });

  test('is asked once the charger arrives, and nothing else may happen until it answers', () => {
    const game = charged({ weapons: ['Laspistol', 'Autopistol', 'Lasgun'] });
    expect(game.play('Ann charge Bob C1')).toEqual(['Ann charges B1 C1 for 2']);
    const { world, pending } = game.battle;
    expect(pending.question).toEqual({ kind: 'overwatch', fighter: 2, charger: 0, choices: [null, 0, 1] });
    expect(whoDecides(world, pending.question)).toBe(2);
    expect(game.refusal('Ann end')).toBe('Bob has a decision to make first.');
    expect(game.refusal('Ann answer no')).toBe('That fighter has not been asked anything.');
    expect(game.refusal('Bob answer 2')).toBe('That is not one of the choices.');
  });

  test('may hold fire and fight at full WS, and the answer brings only new events', () => {
    const game = charged();
    game.play('Ann charge Bob C1');
    const lines = game.play('Bob answer no', [2, 3]);
    expect([lines[0], ...about(lines, 'Bob score')]).toEqual(['Ann charges into Bob', 'Bob score: 6']);
    expect(game.battle.pending).toBeNull();
  });

  test('may fire one shot that needs a 6 and ignores cover, and then fights at −1 WS', () => {
    const game = charged(GUN, '..r...../########');
    game.play('Ann charge Bob C1');
    expect(about(game.play('Bob answer 0', [5, 2, 4]), 'shoots', 'hit', 'score')).toEqual([
      'Bob shoots Ann on charge: Stub carbine, short, cover 0',
      'Bob hit [5] 6+: miss',
      'Ann score: 6',
      'Bob score: 6',
    ]);
  });

  test('has no fight if the shot fells the charger', () => {
    const game = charged();
    game.play('Ann charge Bob C1');
    expect(game.play('Bob answer 0', [6, 4, 2, 3]).slice(-4)).toEqual([
      'Ann is down',
      'Bob ammo [3] 3+: pass',
      'Ann is done',
      'Abe activates',
    ]);
  });

  test('fires only once a round', () => {
    const game = charged();
    game.play('Ann charge Bob C1');
    game.play('Bob answer 0', [6, 4, 5, 3]);
    expect(game.play('Abe charge Bob E1', [2, 3])).toContain('Abe charges into Bob');
  });

  test('is not asked if it is already in a melee, or the gun is stowed or empty', () => {
    const games = [
      charged(GUN, undefined, { Amy: { at: 'E2' } }),
      charged({ weapons: ['Knife', 'Lasgun'] }),
      charged({ ...GUN, jammed: [0] }),
    ];
    for (const [place, game] of games.entries())
      expect(game.play('Ann charge Bob C1', [2, place ? 3 : 4])).toContain('Ann charges into Bob');
  });

  test('may fire a heavy weapon only if it has not moved this round', () => {
    const gunner = () => stage('......', { Bob: { at: 'E1', weapons: ['Autocannon'] }, Ann: { at: 'A1' } });
    const [braced, moved] = [gunner(), gunner()];
    moved.play('Bob move D1');
    for (const game of [braced, moved]) game.pass('Bob');
    expect(braced.play('Ann charge Bob D1')).toHaveLength(1);
    expect(moved.play('Ann charge Bob C1', [2, 4])).toContain('Ann charges into Bob');
  });

  test('has no fight if the shot knocks the charger off a roof, and the odds agree', () => {
    const bob = { at: 'C1^1', weapons: ['Shotgun'] };
    const game = stage(['###/...', '.../___'], { Ann: { at: 'A1^1', w: 9 }, Bob: bob });
    const endings = chargeEndings(supposing(game.table(), 0, { at: 7 }), 0, 1, 0);
    // A natural 6, and then a failed footing test on 3 or more.
    expect(expected(endings, ({ footing }) => footing === 'fell')).toBeCloseTo((1 / 6) * (4 / 6), 12);
    game.play('Ann charge Bob B1^1');
    expect(about(game.play('Bob answer 0', [6, 1, 1, 3, 1, 4]), 'falls', 'into')).toEqual(['Ann falls 1 to B2']);
  });

  test.each([null, 0])('who answers %s meets the endings that the odds foretold', (choice) => {
    const game = stage('..../.._.', {
      Ann: { at: 'A1', w: 2, weapons: ['Sword', 'Autopistol'] },
      Bob: { at: 'D1', weapons: ['Shotgun', 'Wrist-blade'] },
      Abe: { at: 'A2' },
    });
    const [ann, bob] = [0, 2];
    const foretold = chargeEndings(supposing(game.table(), ann, { at: 2 }), ann, bob, choice);
    game.play('Ann charge Bob C1');
    const samples = Array.from({ length: 4000 }, (_, seed) => {
      const battle = { ...game.battle, dice: seededDice(String(seed)) };
      const { body, arms } = submit(RULESET, battle, { type: 'answer', fighter: bob, choice }).battle.world;
      return JSON.stringify([[body[ann], body[bob]], [ann, bob].map((id) => arms[id].jammed.length > 0)]);
    });
    expectToFollow(
      samples,
      foretold.map(({ end, chance }) => [JSON.stringify([end.bodies, end.jammed]), chance]),
    );
  });
});

describe('a fighter standing watch', () => {
  // Of the top row, Bob sees E1 in the open, and D1 and F1 round their corners.
  const ALLEY = '......... / ####.#### / ####.#### / ####.####';
  function watched(bob = GUN, ann = {}, others = {}, order = 'Bob watch') {
    const game = stage(ALLEY, { Bob: { at: 'E4', ...bob }, Ann: { at: 'A1', ...ann }, Abe: { at: 'I1' }, ...others });
    expect(game.play(order)).toEqual(['Bob watches', 'Bob is done', 'Ann activates']);
    return game;
  }

  test('fires at −1 in the cell with the least cover, and the move then goes on', () => {
    expect(watched().play('Ann move G1', [4])).toEqual([
      'Ann runs B1 C1 D1 E1 for 4',
      'Bob stops watching',
      'Bob shoots Ann on watch: Stub carbine, short, cover 0',
      'Bob hit [4] 5+: miss',
      'Ann runs F1 G1 for 2',
      'Ann is done',
      'Abe activates',
    ]);
  });

  test('stops a mover whom it fells, but not one with a flesh wound', () => {
    expect(watched().play('Ann move G1', [5, 4, 2]).slice(-3)).toEqual(['Ann is down', 'Ann is done', 'Abe activates']);
    expect(watched().play('Ann move G1', [5, 4, 1])).toContain('Ann runs F1 G1 for 2');
  });

  test('ignores a move out of its sight, and fires only once', () => {
    const game = watched();
    expect(game.play('Ann move B1')).toEqual(['Ann walks B1 for 1']);
    game.play('Ann move G1', [1]);
    expect(game.play('Abe move E1')).toEqual(['Abe walks H1 G1 F1 E1 for 4']);
  });

  test('waits for a cell where the mover could stop', () => {
    expect(watched(GUN, {}, { Amy: { at: 'E1' } }).play('Ann move G1', [1])[0]).toBe('Ann runs B1 C1 D1 for 3');
  });

  test('keeps its watch while no shot could hit, and fires once one could', () => {
    const game = stage('..............', { Bob: { at: 'A1', weapons: ['Sawed-off shotgun'] }, Ann: { at: 'N1' } });
    game.play('Bob watch');
    expect(game.play('Ann move K1')).toEqual(['Ann walks M1 L1 K1 for 3']);
    expect(game.play('Ann move H1', [1])[0]).toBe('Ann runs J1 I1 for 2');
  });

  test('fires in the mode that it chose, heavy weapons included', () => {
    const game = watched({ weapons: ['Heavy stubber'] }, {}, {}, 'Bob watch 0 sustained');
    expect(about(game.play('Ann move E1', [4, 4, 4]), 'hit')).toEqual(Array(3).fill('Bob hit [4] 5+: miss'));
  });

  test('fires at a crawler, who crawls on if no worse off', () => {
    expect(about(watched(GUN, { at: 'D1', body: DOWN }).play('Ann move F1', [1]), 'crawls', 'hit')).toEqual([
      'Ann crawls E1 for 1',
      'Bob hit [1] 5+: miss',
      'Ann crawls F1 for 1',
    ]);
  });

  test('may fire at a charger on its way in and again when it arrives', () => {
    const game = watched();
    expect(about(game.play('Ann charge Bob E3', [1]), 'shoots')).toHaveLength(1);
    expect(game.play('Bob answer 0', [1, 2, 4]).slice(0, 2)).toEqual([
      'Bob shoots Ann on charge: Stub carbine, short, cover 0',
      'Bob hit [1] 6+: miss',
    ]);
  });

  test('does not fire at the last cell of a charge, and loses its watch to the fight', () => {
    const game = watched(GUN, { at: 'E2' });
    expect(game.play('Ann charge Bob E3')).toEqual(['Ann charges E3 for 1']);
    expect(game.play('Bob answer no', [2, 3]).slice(0, 2)).toEqual(['Bob stops watching', 'Ann charges into Bob']);
  });

  test('loses its watch when the gun runs out against a charger', () => {
    const game = watched(GUN, { at: 'E2' });
    game.play('Ann charge Bob E3');
    expect(game.play('Bob answer 0', [6, 4, 5, 1])).toContain('Bob stops watching');
    expect(game.play('Abe move E1')).toEqual(['Abe walks H1 G1 F1 E1 for 4']);
  });

  test('loses its watch on going Down, and at its next activation', () => {
    expect(
      watched(GUN, { at: 'E1', ...GUN })
        .play('Ann shoot Bob', [4, 4, 2])
        .at(-1),
    ).toBe('Bob stops watching');
    expect(watched().pass('Ann Abe').slice(-2)).toEqual(['Bob activates', 'Bob stops watching']);
  });

  test('loses its watch on being knocked off a roof', () => {
    const game = stage(['...#.', '___._'], { Bob: { at: 'D1^1', ...GUN }, Ann: { at: 'A1', weapons: ['Shotgun'] } });
    game.play('Bob watch');
    expect(game.play('Ann shoot Bob', [2, 1, 1, 3, 1])).toContain('Bob stops watching');
  });

  test('holds its fire while an enemy engages it', () => {
    const game = stage('......../........', {
      Bob: { at: 'A1', ...GUN },
      Ann: { at: 'C2' },
      Abe: { at: 'H1' },
      Bea: { at: 'A2' },
    });
    game.play('Bob watch');
    game.play('Ann charge Bea B2', [3, 3]);
    expect(game.play('Abe move G1')).toEqual(['Abe walks G1 for 1']);
  });

  test('fires at a jumper who lands in sight and on its feet', () => {
    const shotsAfter = (dice) => {
      const game = stage(['#.....', '._____'], { Bob: { at: 'F1', ...GUN }, Ann: { at: 'A1^1' }, Abe: { at: 'D1' } });
      game.play('Bob watch');
      return about(game.play('Ann jump B1', dice), 'hit');
    };
    expect(shotsAfter([1, 1])).toEqual(['Bob hit [1] 5+: miss']);
    expect(shotsAfter([4, 2])).toEqual([]);
  });

  test('keeps its shot if another watcher has already stopped the mover', () => {
    const game = stage('........', {
      Bob: { at: 'H1', ...GUN },
      Bea: { at: 'G1', ...GUN },
      Ann: { at: 'A1' },
      Abe: { at: 'E1' },
    });
    game.play('Bob watch');
    game.play('Bea watch');
    expect(about(game.play('Ann move B1', [5, 4, 2]), 'Bea')).toEqual([]);
    expect(game.play('Abe move D1', [1])).toContain('Bea hit [1] 5+: miss');
  });
});
