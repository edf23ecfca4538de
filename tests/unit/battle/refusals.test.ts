// Refusals that belong to one rule are tested with that rule; these are the rest.
import { describe, expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { whyNotMove } from '../../../src/battle/commands/limits';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { stage } from '../support/stage';

const PLAN = `
  . . . . . . . . . . . .
  . c . . _ . . . # # # #
  . M . . . . . . # . . .`;
const scene = (ann = {}) =>
  stage(PLAN, {
    Ann: { at: 'A1', weapons: ['Lasgun', 'Knife', 'Laspistol'], jammed: [2], ...ann },
    Abe: { at: 'A2' },
    Bob: { at: 'G1' },
    Bea: { at: 'C3', body: DOWN },
    Ben: { at: 'K3' },
    Bo: {},
  });

describe('a refusal says why', () => {
  test.each([
    ['Bob end', "It is Ann's activation."],
    ['Ann ready', 'Deployment is over.'],
    ['Ann answer no', 'That fighter has not been asked anything.'],
    ['Ann move E2', 'There is nothing to stand on there.'],
    ['Ann move B2', 'Crates: nobody can stop there.'],
    ['Ann move B3', 'Machinery: nobody can stop there.'],
    ['Ann move A2', 'Abe is already there.'],
    ['Ann move A1', 'Ann is already there.'],
    ['Ann move F1', 'Only a charge may end next to a standing enemy.'],
    ['Ann jump C1', 'Ann cannot reach an edge above C1.'],
    ['Ann arm [0]', 'Those weapons are already in hand.'],
    ['Ann shoot Abe', 'Abe is a friend.'],
    ['Ann shoot Bo', 'That fighter is not on the board.'],
    ['Ann shoot Ben', 'Ann cannot see Ben.'],
    ['Ann shoot Bob 1', 'Ann has no weapon that fires that way.'],
    ['Ann shoot Bob 7', 'Ann has no weapon that fires that way.'],
    ['Ann shoot Bob 0 sustained', 'Ann has no weapon that fires that way.'],
    ['Ann shoot Bob 2', 'The laspistol is out of ammunition.'],
    ['Ann watch 2', 'The laspistol is out of ammunition.'],
    ['Ann charge Bob E1', 'A charge must end next to Bob.'],
    ['Ann charge Ben J3', 'Ben is out of charging reach.'],
    ['Ann charge Bea C2', 'Bea is Down: walk up and finish them instead.'],
    ['Ann fight Bob', 'Ann is not in a melee with Bob.'],
    ['Ann finishOff Bob', 'Bob is not Down.'],
    ['Ann finishOff Bea', 'Ann must first walk next to Bea.'],
    ['Ann disengage', 'Ann is not in a melee.'],
  ])('"%s": %s', (command, reason) => {
    expect(scene().refusal(command)).toBe(reason);
  });

  const ACTIONS = ['shoot Bob', 'watch', 'charge Bob F1', 'finishOff Bea'];

  test.each([...ACTIONS, 'fight Bob', 'arm [1]', 'disengage', 'withdraw'])('a Down fighter cannot %s', (command) => {
    expect(scene({ body: DOWN }).refusal(`Ann ${command}`)).toBe('Ann is Down, and can only crawl.');
  });

  test.each([...ACTIONS, 'withdraw'])('a fighter who has attacked cannot %s', (command) => {
    const game = scene();
    game.play('Ann shoot Bob', [1]);
    expect(game.refusal(`Ann ${command}`)).toBe('Ann has already attacked.');
  });

  test.each([...ACTIONS, 'move C1', 'jump C1', 'end'])('an engaged fighter cannot %s', (command) => {
    expect(scene({ at: 'F1' }).refusal(`Ann ${command}`)).toBe('Ann is in a melee, and must fight or disengage.');
  });

  test('a fighter who has moved cannot stand watch or withdraw', () => {
    const game = scene();
    game.play('Ann move B1');
    expect(game.refusal('Ann watch')).toBe('Ann has moved, and standing watch takes a whole activation.');
    expect(game.refusal('Ann withdraw')).toBe('Ann has moved, and withdrawing takes a whole activation.');
  });

  test('a fighter who has both walked and attacked cannot move', () => {
    const { world } = scene().battle;
    const activation = { ...world.activation, spent: 1, attacked: true };
    expect(whyNotMove({ ...world, activation }, 0)).toBe('Ann has no movement left.');
  });

  test('numbers that name no cell or fighter are refused like any others', () => {
    const refusalOf = (command) => submit(RULESET, scene().battle, { fighter: 0, ...command }).refusal;
    expect(refusalOf({ type: 'move', to: 999 })).toBe('There is nothing to stand on there.');
    expect(refusalOf({ type: 'finishOff', target: 99 })).toBe('That fighter is not on the board.');
    expect(refusalOf({ type: 'end', fighter: 99 })).toBe("It is Ann's activation.");
  });
});
