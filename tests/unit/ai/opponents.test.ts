import { describe, expect, test } from 'vitest';
import { lineFrom } from '../../../src/board/lineOfFire';
import { summariseBouts } from '../../../src/match/fairness/tally';
import { boutPlayer } from '../../../src/match/simulate';
import { builtInGangFiles, standardLevels } from '../../../src/ruleset/catalogue';
import { choice } from '../support/choices';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const RIFLE = { weapons: ['Lasgun'] };
const BRAWLER = { weapons: ['Chainsword', 'Axe'], ws: 6, a: 3, s: 4 };
const DOWN = { state: 'down', wounds: 0 };

describe('rush', () => {
  test('takes the attack with the best odds', () => {
    const game = stage(openPlan(14, 3), {
      Ann: { at: 'A2', ...RIFLE },
      Bob: { at: 'M1', armour: 'Carapace armour' },
      Ben: { at: 'M3' },
    });
    expect(choice('rush', game)).toMatchObject({ type: 'shoot', against: 'Ben', mode: 'rapid' });
  });

  test('runs at the nearest enemy when it has no attack', () => {
    expect(
      choice('rush', stage(openPlan(26, 1), { Ann: { at: 'L1' }, Bob: { at: 'A1' }, Ben: { at: 'Z1' } })),
    ).toMatchObject({ type: 'move', at: 'D1' });
  });
});

describe('normal', () => {
  test('leaves the open for cover that costs it no shot', () => {
    const game = stage('................ / ................ / ...M............', {
      Ann: { at: 'B1', ...RIFLE },
      Bob: { at: 'P1', w: 5, ...RIFLE },
    });
    if (choice('normal', game).type === 'shoot') game.play('Ann shoot Bob', [1]);
    const { to } = choice('normal', game);
    const { terrain, position } = game.battle.world;
    expect(lineFrom(terrain, position[1], to).cover).toBe(2);
  });

  test("walks round an enemy's cover before it shoots", () => {
    const game = stage('......... / ......... / ......... / ......... / ...M..... / .........', {
      Ann: { at: 'A2', ...RIFLE },
      Bob: { at: 'E5' },
    });
    const { type, to } = choice('normal', game);
    const { terrain, position } = game.battle.world;
    expect([type, lineFrom(terrain, position[0], position[1]).cover, lineFrom(terrain, to, position[1]).cover]).toEqual(
      ['move', 2, 0],
    );
  });

  test('charges a weaker fighter, and not a stronger one', () => {
    expect(
      choice('normal', stage(openPlan(8, 3), { Ann: { at: 'A2', ...BRAWLER }, Bob: { at: 'G2', ...RIFLE } })).type,
    ).toBe('charge');
    expect(
      choice('normal', stage(openPlan(8, 3), { Ann: { at: 'A2', ...RIFLE }, Bob: { at: 'G2', ...BRAWLER } })).type,
    ).not.toBe('charge');
  });

  test('breaks away from a melee that it would lose', () => {
    expect(
      choice('normal', stage(openPlan(8, 3), { Ann: { at: 'A2', ...RIFLE }, Bob: { at: 'B2', ...BRAWLER } })).type,
    ).toBe('disengage');
  });

  test('finishes off an enemy who is Down', () => {
    expect(choice('normal', stage(openPlan(8, 3), { Ann: { at: 'A2' }, Bob: { at: 'B2', body: DOWN } })).type).toBe(
      'finishOff',
    );
  });

  test('stands watch with a heavy weapon that has no target', () => {
    const game = stage(
      '............ / ##########.# / ##########.. / ###########.',
      { Ann: { at: 'A1', weapons: ['Heavy stubber'] }, Bob: { at: 'L3', ...RIFLE } },
      { prize: ['J1'] },
    );
    expect(choice('normal', game)).toMatchObject({ type: 'watch', mode: 'sustained' });
  });

  test('takes the prize ground in the last round', () => {
    const game = stage(
      '........#.. / ........#..',
      { Ann: { at: 'A1', ...RIFLE }, Bob: { at: 'K1' } },
      { prize: ['F2'], roundLimit: 1 },
    );
    expect(choice('normal', game)).toMatchObject({ type: 'move', at: 'F2' });
  });

  test('fires overwatch only when the odds favour it', () => {
    const answer = (defender) => {
      const game = stage(openPlan(6, 1), {
        Ann: { at: 'A1', ws: 4, weapons: ['Sword'] },
        Bob: { at: 'E1', ...defender },
      });
      game.play('Ann charge Bob D1');
      return choice('normal', game).choice;
    };
    expect(answer({ weapons: ['Meltagun'], ws: 1 })).toBe(0);
    expect(answer({ weapons: ['Stub pistol', 'Chainsword'], ws: 5 })).toBeNull();
  });

  test('gives up a hopeless battle', () => {
    const horde = Object.fromEntries(
      [...'abcde'].map((letter, row) => [`B${letter}`, { at: `H${row + 1}`, w: 3, ...RIFLE }]),
    );
    const game = stage(openPlan(8, 5), { Ann: { at: 'A1' }, ...horde });
    expect(choice('normal', game).type).not.toBe('withdraw');
    game.battle.world.sides[0] = { ...game.battle.world.sides[0], casualties: 4 };
    expect(choice('normal', game).type).toBe('withdraw');
  });

  test('beats random nearly every time, with either gang', () => {
    const gangs = builtInGangFiles()
      .slice(0, 2)
      .map(({ value }) => value);
    const bouts = [gangs, gangs.toReversed()].flatMap(([first, second]) => {
      const contenders = [
        { gang: first, controller: 'normal' },
        { gang: second, controller: 'random' },
      ];
      const play = boutPlayer({ contenders, levels: standardLevels().map(({ value }) => value.file), seed: 'test' });
      return Array.from({ length: 18 }, (_, index) => play(index));
    });
    expect(summariseBouts(bouts).wins[0] / bouts.length).toBeGreaterThanOrEqual(0.85);
  });
});
