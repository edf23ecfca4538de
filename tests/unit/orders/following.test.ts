import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { startBattle, submit } from '../../../src/battle/battle';
import { cellName } from '../../../src/board/cellNames';
import { Briefing } from '../../../src/orders/Briefing';
import { readPosts } from '../../../src/orders/reading/readPosts';
import { STANDING_ORDERS } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle } from '../support/battles';
import { DOWN } from '../support/fighters';
import { levelFrom, openPlan } from '../support/plans';
import { begin, setupFrom, stage } from '../support/stage';

const YARD = openPlan(20, 3);
const WALLED = '....#............... / ....#............... / ....................';
const gunner = { at: 'A1', weapons: ['Lasgun', 'Sword', 'Frag grenade'] };

const briefingOf = (game, posts, standing = [], remedy = undefined) =>
  new Briefing(readPosts(game.battle.world, posts).orders, standing, new Map(remedy && [[0, remedy]]));

function forecast(game, ...orders) {
  const plan = briefingOf(game, ...orders).forecast(game.table(), 0);
  return plan.refusal ?? plan.acts?.map(({ text }) => text).join(', ') ?? plan;
}

test('a move and a shot are made in turn, and then the activation is over', () => {
  const game = stage(YARD, { Ann: gunner, Bob: { at: 'P1' } });
  const briefing = briefingOf(game, 'Ann: move C2, shoot Bob');
  expect(forecast(game, 'Ann: move C2, shoot Bob')).toBe('Walk to C2, Shoot Bob (lasgun, rapid fire)');
  game.play('Ann move C2');
  expect(briefing.next(game.table(), null).command).toMatchObject({ type: 'shoot', target: 1, slot: 0 });
});

test("the rest of an order is followed from wherever the GM's own hand has moved the fighter", () => {
  const game = stage(YARD, { Ann: gunner, Bob: { at: 'P1' } });
  game.play('Ann move B3');
  expect(forecast(game, 'Ann: move C2, shoot Bob')).toBe('Shoot Bob (lasgun, rapid fire)');
});

test('after a shot comes the move that was ordered after it', () => {
  const game = stage(YARD, { Ann: gunner, Bob: { at: 'P1' } });
  game.play('Ann shoot Bob', [1]);
  expect(forecast(game, 'Ann: shoot Bob, move C2')).toBe('Walk to C2');
});

test.each([
  ['move C1, shoot Bob', 'Ann cannot see Bob.', 'Walk to C1'],
  ['move C2, shoot Bea', 'Bea is Out of Action.', 'Walk to C2'],
  ['move G3, shoot Bob', 'G3 is a run for Ann, which ends the activation.', 'Run to G3'],
  ['move T3', 'T3 is out of reach: Ann can move 8 more.', 'Run to H3'],
  ['charge nearest', 'Bob is out of charging reach.', 'Run to H3'],
])('"%s" stops before a step is taken, and can then be done in part', (order, refusal, partly) => {
  const game = stage(WALLED, { Ann: gunner, Bob: { at: 'P1' }, Bea: {} });
  expect(briefingOf(game, `Ann: ${order}`).next(game.table(), null)).toEqual({ fighter: 0, refusal });
  expect(forecast(game, `Ann: ${order}`, [], 'partly')).toBe(partly);
});

test('a second choice is taken only when the first is impossible', () => {
  const game = stage(YARD, { Ann: gunner, Bob: { at: 'P1' }, Bea: { at: 'F1' } });
  expect(forecast(game, 'Ann: charge Bea or shoot Bob')).toMatch(/^Charge Bea/);
  expect(forecast(game, 'Ann: charge Bob or shoot Bea')).toBe('Shoot Bea (lasgun, rapid fire)');
  expect(forecast(game, 'Ann: charge Bob, else AI')).toBe('ai');
});

test('nearest is the nearest who is standing, and a grenade is thrown only when it is asked for', () => {
  const cast = { Ann: gunner, Bob: { at: 'H1' }, Bea: { at: 'H2' }, Bud: { at: 'C3', body: DOWN } };
  expect(forecast(stage(YARD, cast), 'Ann: shoot nearest')).toBe('Shoot Bob (lasgun, rapid fire)');
  expect(forecast(stage(YARD, cast), 'Ann: grenade Bea')).toBe('Throw at Bea (frag grenade)');
  expect(forecast(stage(YARD, cast), 'Ann: finish Bud')).toMatch(/^Walk to \w+, Finish off Bud$/);
});

test('each standing order does what it says', () => {
  const open = stage('..c................. / .................... / ....................', {
    Ann: gunner,
    Bob: { at: 'P1', weapons: ['Lasgun'] },
  });
  const hidden = stage('.#.................. / .#.................. / .#..................', {
    Ann: gunner,
    Bob: { at: 'P1' },
  });
  expect(forecast(open, '', ['hold'])).toBe('Shoot Bob (lasgun, rapid fire)');
  expect(forecast(hidden, '', ['hold'])).toBe('Stand watch (lasgun, rapid fire)');
  expect(forecast(open, '', ['cover'])).toBe('Walk to B1, Shoot Bob (lasgun, rapid fire)');
  expect(forecast(open, '', ['advance'])).toMatch(/^Walk to D\d, Shoot Bob/);
  expect(forecast(stage(YARD, { Ann: { at: 'A1', weapons: ['Axe'] }, Bob: { at: 'P1' } }), '', ['advance'])).toBe(
    'Run to I1',
  );
  expect(forecast(open, '', ['ai'])).toBe('ai');
});

test('one who is in a melee fights when told to hold, and cannot be told to shoot', () => {
  const game = stage(YARD, { Ann: gunner, Bob: { at: 'B1' } });
  expect(forecast(game, 'Ann: hold')).toMatch(/^Fight Bob/);
  expect(forecast(game, 'Ann: shoot Bob')).toBe('Ann is in a melee, and must fight or disengage.');
});

test('one who is Down crawls as far as it can, with no pause', () => {
  const game = stage(YARD, { Ann: { ...gunner, body: DOWN }, Bob: { at: 'P1' } });
  expect(forecast(game, 'Ann: move E1, shoot Bob')).toBe('Crawl to C1');
});

test('a charge is met by the odds, unless the order is to hold fire', () => {
  const game = stage(YARD, { Bob: { at: 'E1' }, Ann: gunner });
  game.play('Bob charge Ann B1');
  const answer = (posts) => briefingOf(game, posts).next(game.table(), game.battle.pending.question);
  expect(answer('Ann: hold')).toEqual({ ai: 'normal' });
  expect(answer('Ann: hold, hold fire').command).toMatchObject({ type: 'answer', choice: null });
});

test('in deployment an order is a cell, and two fighters cannot be given one', () => {
  const level = levelFrom([YARD], [['A1:B3'], ['S1:T3']]);
  const game = begin(setupFrom(level, { Ann: {}, Abe: {}, Bob: {} }, { byHand: true }));
  const next = (posts) => briefingOf(game, posts).next(game.table(), null);
  game.play('Ann deploy A1');
  game.play('Abe deploy A2');
  expect(cellName(game.battle.world.terrain, next('Abe: deploy B3').command.to)).toBe('B3');
  expect(next('Ann: A1\nAbe: A1').refusal).toBe('Ann has been given that cell.');
  expect(next('Ann: K1').refusal).toBe('That cell is outside the deployment zone.');
  expect(next('Ann: A1').command.type).toBe('ready');
});

test('whatever is posted, every command is accepted, a remedy always goes on, and the battle ends', () => {
  const clause = fc.constantFrom(
    ...`move E5|run towards B0|advance|take cover|fall back|jump C3|shoot nearest|shoot A0 or B0|throw at nearest|throw at E5
    |charge|attack leader|finish|treat|overwatch|draw pistol|disengage|hold|pass|ai|shoot B0 and B1|walk to A1 if able`.split(
      '|',
    ),
  );
  const order = fc.array(clause, { maxLength: 3 }).map((clauses) => clauses.join(', '));
  const orders = fc.array(fc.tuple(order, fc.constantFrom(...STANDING_ORDERS)), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(arbitraryBattle, orders, ({ setup, seed }, wishes) => {
      const sides = setup.sides.map((side) => ({ ...side, controller: 'human' }));
      let { battle } = startBattle(
        RULESET,
        { ...setup, sides, terms: { ...setup.terms, roundLimit: 3 } },
        seededDice(seed),
      );
      const posts = battle.world.fighter
        .map(({ name }, id) => `${name}: ${wishes[id][0].replaceAll('\n', '')}`)
        .join('\n\n');
      const posted = readPosts(battle.world, posts).orders;
      const standing = wishes.map(([, each]) => each);
      for (let commands = 0; !battle.world.result; commands++) {
        expect(commands).toBeLessThan(400);
        const [table, question] = [{ world: battle.world, ruleset: RULESET }, battle.pending?.question ?? null];
        let next = new Briefing(posted, standing).next(table, question);
        const remedy = posted.get(next.fighter)?.fault ? 'standing' : 'partly';
        if (next.refusal)
          next = new Briefing(posted, standing, new Map([[next.fighter, remedy]])).next(table, question);
        expect(next.refusal).toBeUndefined();
        const outcome = submit(RULESET, battle, next.command ?? chooseCommand(next.ai, table, question));
        expect(outcome.refusal).toBeUndefined();
        battle = outcome.battle;
      }
    }),
    { seed: 5, numRuns: 15, endOnFailure: true },
  );
});
