import { expect, test } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { cellNamed } from '../../../src/board/cellNames';
import { canStand } from '../../../src/board/terrain';
import { threatsAt } from '../../../src/present/guide/threats';
import { watchedAmong, zoneOfWatch } from '../../../src/present/guide/watchZones';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { levelFrom, openPlan } from '../support/plans';
import { begin, setupFrom, stage } from '../support/stage';

const LANE = openPlan(24, 3);
const gunner = (at, rest = {}) => ({ at, weapons: ['Stub pistol'], ...rest });
const onAnn = (game) => threatsAt(game.table(), 0, game.battle.world.position[0]);

/** How often Ann falls when the engine plays these orders, skipping any that it refuses. */
function playedOut(game, orders, runs = 6000) {
  game.pass('Ann');
  let felled = 0;
  for (let run = 0; run < runs; run++) {
    let battle = { ...game.battle, dice: seededDice(`run ${run}`) };
    const standing = () => battle.world.body[0].state === 'standing';
    const send = (order) => {
      battle = submit(RULESET, battle, order).battle ?? battle;
    };
    for (const order of orders) if (standing()) for (const each of [order, { ...order, type: 'end' }]) send(each);
    felled += Number(!standing());
  }
  return felled / runs;
}

test('two shots can take down a fighter whom neither could alone', () => {
  const { threats, takeDown } = onAnn(stage(LANE, { Ann: { at: 'A2', w: 2 }, Bob: gunner('X1'), Bea: gunner('X3') }));
  expect(threats.map((threat) => threat.takeDown)).toEqual([0, 0]);
  // The second wound is an injury roll, and all but a 1 fells her.
  expect(takeDown).toBeCloseTo((threats[0].hurt * threats[1].hurt * 5) / 6, 12);
  expect(takeDown).toBeGreaterThan(0);
});

test('a feeble charger holds back, so that a great gun can fire', () => {
  const cast = { Ann: { at: 'A2', ws: 6 }, Bob: { at: 'E2', ws: 1 }, Bea: { at: 'X2', weapons: ['Heavy bolter'] } };
  const { threats, takeDown } = onAnn(stage(LANE, cast));
  expect(threats.map(({ how }) => how)).toEqual(['shoot', 'charge']);
  expect(takeDown).toBeCloseTo(threats[0].takeDown, 12);
});

test('a shot and two charges add up as they do in the engine', () => {
  const game = stage(LANE, {
    Ann: { at: 'A2', w: 2, weapons: ['Sword'] },
    Bea: { at: 'X2', weapons: ['Heavy stubber'] },
    Bob: { at: 'E1', ws: 4, weapons: ['Axe'] },
    Ben: { at: 'E3', weapons: ['Club'] },
  });
  const { threats, takeDown } = onAnn(game);
  const orders = threats.toSorted((a, b) => a.enemy - b.enemy).map(({ order }) => order);
  expect(new Set(orders.map(({ to }) => to)).size).toBe(3);
  expect(takeDown).toBeGreaterThan(threats[0].takeDown + 0.1);
  expect(Math.abs(takeDown - playedOut(game, orders))).toBeLessThan(0.02);
});

test('a second charger needs room', () => {
  const cast = { Ann: { at: 'A2' }, Bob: { at: 'E2', ws: 5, t: 9, w: 9 }, Ben: { at: 'F2', ws: 4 } };
  const corridor = onAnn(stage('######/....../######', cast));
  const [first, second] = corridor.threats.map(({ takeDown }) => takeDown);
  expect(corridor.takeDown).toBeCloseTo(first, 4);
  expect(onAnn(stage(openPlan(6, 3), cast)).takeDown).toBeGreaterThan(first + (1 - first) * second);
});

test('a fighter in a melee can be shot only once its opponent has fallen', () => {
  const duel = { Ann: { at: 'A2' }, Bob: { at: 'B2' } };
  const alone = onAnn(stage(LANE, duel));
  const before = onAnn(stage(LANE, { Ann: duel.Ann, Bea: gunner('X2'), Bob: duel.Bob }));
  const after = onAnn(stage(LANE, { ...duel, Bea: gunner('X2') }));
  expect(after.threats.map(({ how }) => how)).toEqual(['fight']);
  expect(before.takeDown).toBeCloseTo(alone.takeDown, 12);
  expect(after.takeDown).toBeGreaterThan(alone.takeDown);
});

test('an enemy who is broken or Down counts by its chance to act', () => {
  const broken = stage(LANE, { Ann: { at: 'A2' }, Bob: gunner('X2') });
  broken.battle.world.nerve[1] = { broken: true, casualtiesSeen: 0 };
  const { threats, takeDown } = onAnn(broken);
  expect(threats[0].ready).toBeCloseTo(21 / 36, 12);
  expect(takeDown).toBeCloseTo(threats[0].takeDown, 12);

  const felled = gunner('X2', { body: DOWN, bs: 5 });
  expect(onAnn(stage(LANE, { Ann: { at: 'A2' }, Bob: felled })).threats).toEqual([]);
  const crawled = stage(LANE, { Bob: felled, Ann: { at: 'A2' } });
  crawled.pass('Bob');
  expect(onAnn(crawled).threats[0].ready).toBeCloseTo(0.5, 12);
});

test('in deployment, a heavy weapon has not yet moved', () => {
  const level = levelFrom([LANE], [['A1:A3'], ['X1:X3']]);
  const game = begin(setupFrom(level, { Ann: {}, Bob: { weapons: ['Heavy stubber'] } }, { byHand: true }));
  expect(onAnn(game).threats).toMatchObject([{ how: 'shoot', cover: 0, from: game.battle.world.position[1] }]);
});

test('a cell is watched just where a move into it draws fire', () => {
  const watching = () => {
    const game = stage('.......#./.......#./.......#.', { Bob: gunner('A2'), Ann: { at: 'I2' }, Amy: { at: 'F1' } });
    game.play('Bob watch');
    return game;
  };
  const game = watching();
  const at = (name) => cellNamed(game.battle.world.terrain, name);
  const everywhere = Array.from(game.battle.world.terrain.floors, (_, cell) => cell);
  const cells = watchedAmong(game.table(), 0, everywhere);
  expect([cells.includes(at('I1')), cells.includes(at('F2'))]).toEqual([false, true]);
  expect(zoneOfWatch(game.table(), 2)).toEqual(cells.filter((cell) => canStand(game.battle.world.terrain, cell)));
  expect([zoneOfWatch(game.table(), 0), watchedAmong(game.table(), 2, everywhere)]).toEqual([[], []]);
  game.play('Ann move I1');
  game.pass('Ann');
  game.play('Amy move F2', [1]);
});
