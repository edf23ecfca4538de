import { describe, expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { shotAt, shotSituation } from '../../../src/battle/queries/shots';
import { lineBetween } from '../../../src/battle/queries/sight';
import { attackOdds, expected } from '../../../src/rules/attack/attackOdds';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { fighterFrom, STATS } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { begin, setupFrom, stage } from '../support/stage';

const gun = { weapons: ['Lasgun'] };
const yard = (cast = {}, plans = [openPlan(9, 3)]) =>
  stage(plans, { Ann: { ...gun, at: 'A1' }, Bob: { ...gun, at: 'E1' }, Bea: { at: 'I3' }, Al: { at: 'A3' }, ...cast });
const hurt = (fighter, state, wounds = 0, fleshWounds = 0) => ({
  type: 'setBody',
  fighter,
  state,
  wounds,
  fleshWounds,
});

describe('fighters', () => {
  test('a newcomer rolls for initiative and takes that place, and the active fighter stays active', () => {
    const setup = setupFrom(levelFrom([openPlan(9, 1)], [['A1'], ['I1']]), { Ann: {}, Bob: {} });
    const game = begin(setup, [5, 1]);
    const add = (name, to, face) => game.rule({ type: 'addFighter', side: 1, recruit: fighterFrom(name), to }, [face]);
    expect(add('Bea', 'G1', 3)).toEqual([
      'Bea enlists',
      'Bea is placed at G1',
      'GM: Bea joins Gang B at G1',
      'Bea initiative [3]: 6',
      'Bea takes place 1',
    ]);
    add('Bo', 'H1', 6);
    expect(about(game.pass('Ann Bea Bob'), 'activates', 'begins')).toEqual([
      'Bea activates',
      'Bob activates',
      'round 2 begins',
      'Bo activates',
    ]);
    expect(game.objection({ type: 'addFighter', side: 0, recruit: fighterFrom('Bo'), to: 'B1' })).toMatch(/already a/);
  });

  test('a removed fighter is no loss, while one set Out of Action shakes its friends', () => {
    const removed = yard({ Bo: {}, Bix: {}, Bud: { at: 'I1' } });
    removed.rule({ type: 'removeFighter', fighter: 'Bea' });
    expect(about(removed.pass('Ann'), 'Bob')).toEqual(['Bob activates']);
    const felled = yard({ Bo: {}, Bix: {}, Bud: { at: 'I1' } });
    felled.rule(hurt('Bea', 'out'));
    expect(about(felled.pass('Ann', [1, 1]), 'nerve')).toEqual(['Bob nerve [1 1] ≤7: pass']);
  });

  test('felling the active fighter ends its activation, and felling the last of a team ends the battle', () => {
    const game = yard();
    expect(about(game.rule(hurt('Ann', 'down')), 'done', 'activates')).toEqual(['Ann is done', 'Bob activates']);
    game.rule(hurt('Ann', 'fled'));
    expect(game.rule(hurt('Al', 'out')).at(-1)).toBe('team 1 wins: lastTeam');
    expect(game.objection(hurt('Bob', 'down'))).toMatch(/Rewind/);
  });

  test('enough flesh wounds take a fighter out, and moving it brings it back', () => {
    const game = yard();
    expect(game.rule(hurt('Bea', 'standing', 1, 3))).toContain('Bea leaves: out');
    expect(game.rule({ type: 'moveFighter', fighter: 'Bea', to: 'B2' })).toEqual([
      'Bea is placed at B2',
      'GM: Bea is brought back at B2',
      'Bea is standing',
    ]);
    expect(game.refusal('Ann shoot Bob')).toMatch(/melee/);
    expect(game.objection({ type: 'moveFighter', fighter: 'Bea', to: 'E1' })).toBe('Bob is already there.');
    expect(game.objection(hurt('Bob', 'standing', 2))).toMatch(/from 1 to 1 wounds/);
  });

  test('new stats count at once, and keep the damage taken', () => {
    const game = yard({ Bob: { at: 'E1', w: 3, body: { wounds: 2 } } });
    game.rule({ type: 'setStats', fighter: 'Ann', stats: { ...STATS, bs: 1 } });
    expect(game.rule({ type: 'setStats', fighter: 'Bob', stats: { ...STATS, w: 5 } })[0]).toBe(
      'GM: Bob now has W 5 (was 3)',
    );
    expect(game.battle.world.body[2].wounds).toBe(4);
    expect(about(game.play('Ann shoot Bob', [4]), 'hit')).toEqual(['Ann hit [4] 5+: miss']);
  });

  test('a weapon can be emptied, which ends a watch, and loaded again', () => {
    const game = yard();
    game.play('Ann watch');
    expect(game.rule({ type: 'setAmmo', fighter: 'Ann', slot: 0, loaded: false })).toContain('Ann stops watching');
    game.rule({ type: 'setAmmo', fighter: 'Bob', slot: 0, loaded: false });
    expect(game.refusal('Bob shoot Ann')).toMatch(/ammunition/);
    game.rule({ type: 'setAmmo', fighter: 'Bob', slot: 0, loaded: true });
    expect(game.refusal('Bob shoot Ann')).toBeUndefined();
  });
});

describe('a modifier', () => {
  const modify = (game, fighter, on, value) =>
    game.rule({ type: 'addModifier', fighter, modifier: { on, label: 'Fumes', value } });
  const chanceToHurt = (game) => {
    const table = game.table();
    const attack = shotAt(table, 0, 2, shotSituation(table, 0, 2, { slot: 0, mode: 'single' }));
    return expected(
      attackOdds(attack).endings,
      ({ bodies }) => bodies[1].fleshWounds + Number(bodies[1].state !== 'standing') > 0,
    );
  };

  test('is in the odds, and is spent by the first roll of its kind', () => {
    const game = yard();
    expect(chanceToHurt(game)).toBeCloseTo((4 / 6) * (3 / 6));
    modify(game, 'Ann', 'hit', -1);
    modify(game, 'Ann', 'wound', 2);
    modify(game, 'Bob', 'save', 3);
    expect(chanceToHurt(game)).toBeCloseTo((3 / 6) * (5 / 6) * (3 / 6));
    expect(game.play('Ann shoot Bob', [3]).slice(1)).toEqual(['Ann hit [3] 4+: miss', 'Ann has 1 modifiers']);
    expect(chanceToHurt(game)).toBeCloseTo((4 / 6) * (5 / 6) * (3 / 6));
  });

  test('can fall on a test', () => {
    const game = yard({ Bo: {} });
    modify(game, 'Bob', 'test', 2);
    game.rule(hurt('Bea', 'out'));
    expect(about(game.pass('Ann', [4, 5]), 'nerve', 'modifiers')).toEqual([
      'Bob nerve [4 5] ≤9: pass',
      'Bob has 0 modifiers',
    ]);
  });
});

describe('the board', () => {
  test('a new wall blocks sight, and cannot be built on anybody', () => {
    const game = yard();
    expect(game.rule({ type: 'setTerrain', cells: ['C1', 'C2'], piece: '#' })[1]).toBe('GM: Terrain at C1, C2: wall');
    expect(lineBetween(game.table(), 0, 2)).toBeUndefined();
    expect(game.objection({ type: 'setTerrain', cells: ['E1'], piece: 'c' })).toBe('Bob is at E1. Move them first.');
  });

  test('whoever loses its floor falls', () => {
    const game = yard({ Bob: { at: 'E1^1' } }, [openPlan(9, 3), '____=____/_________/_________']);
    expect(about(game.rule({ type: 'setTerrain', cells: ['E1^1'], floor: ' ' }, [1]), 'Bob')).toEqual([
      'Bob falls 1 to E1',
      'Bob wound [1] 4+: fail',
    ]);
    expect(game.rule({ type: 'setTerrain', cells: ['I3'], floor: ' ' })).toContain('Bea leaves: out');
  });

  test('night can fall in mid-battle', () => {
    const game = yard();
    game.rule({ type: 'setCondition', condition: 'night', on: true });
    expect(about(game.play('Ann shoot Bob', [3]), 'hit')).toEqual(['Ann hit [3] 4+: miss']);
  });
});

describe('typed dice', () => {
  const shot = { type: 'shoot', fighter: 0, target: 2, slot: 0, mode: 'single' };
  const after = (...commands) =>
    commands.reduce(
      ({ battle, events }, command) => {
        const outcome = submit(RULESET, battle, command);
        return outcome.refusal ? outcome : { battle: outcome.battle, events: [...events, ...outcome.events] };
      },
      { battle: { ...yard().battle, dice: seededDice('typed') }, events: [] },
    );
  const typing = { type: 'typeDice', on: true };
  const faces = (...typed) => ({ type: 'faces', faces: typed.length ? typed : null });
  const rolls = ({ events }) =>
    events.filter((event) => event.faces?.length).map(({ purpose, faces, source }) => `${purpose} ${faces} ${source}`);

  test('each roll waits for its faces, which must suit it', () => {
    expect(after(typing, shot).battle.pending.question).toMatchObject({
      kind: 'dice',
      purpose: 'hit',
      dice: 1,
      sides: 6,
    });
    expect(after(typing, shot, faces(7)).refusal).toBe('This roll needs one number from 1 to 6.');
    expect(after(typing, shot, faces(1, 2)).refusal).toBeDefined();
    expect(after(typing, shot, { type: 'end', fighter: 0 }).refusal).toBe('A roll is waiting for its dice.');
    const done = after(typing, shot, faces(5), faces(5), faces(6));
    expect(rolls(done)).toEqual(['hit 5 typed', 'wound 5 typed', 'injury 6 typed']);
    expect(done.battle.world.body[2].state).toBe('out');
  });

  test('a roll left to the game is the one that it would have made', () => {
    expect(rolls(after(typing, shot, faces()))[0]).toBe(rolls(after(shot))[0]);
  });

  test("a dice expression shifts none of the battle's dice, and differs each time", () => {
    const roll = { type: 'rollDice', expression: '20d100', label: '', audience: 'all' };
    const { events } = after(roll, roll);
    expect(events[0].handfuls).not.toEqual(events[1].handfuls);
    expect(rolls(after(roll, shot))).toEqual(rolls(after(shot)));
    expect(after({ ...roll, expression: '2d' }).refusal).toBe('That cannot be rolled: expected +, −, × or / at "d".');
  });
});
