import { describe, expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { submit } from '../../../src/battle/battle';
import { deedsOpenTo } from '../../../src/battle/commands/deeds';
import { cellNamed } from '../../../src/board/cellNames';
import { explain } from '../../../src/coach/explain';
import { scenarioSchema } from '../../../src/content/scenario';
import { actionWords } from '../../../src/present/guide/actionWords';
import { describeCell } from '../../../src/present/guide/cellReport';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { prospectsOf } from '../../../src/present/guide/prospects';
import { threatsAt } from '../../../src/present/guide/threats';
import { beaconsFor, crackingChance, progressOf } from '../../../src/present/progress';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { bred, DOWN } from '../support/fighters';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const LANE = openPlan(16, 3);
const MOVE = { action: 'move' };

/** `arrange` is given ways to name fighters and cells, and returns events to apply before play. */
function scene(cast, arrange = () => [], { plan = LANE, goals = [] } = {}) {
  const game = stage(plan, cast);
  const { world } = game.battle;
  const at = (name) => cellNamed(world.terrain, name);
  const id = (name) => world.fighter.findIndex((fighter) => fighter.name === name);
  const seat = (rider, mount) => ({ type: 'carried', fighter: id(rider), carrier: id(mount), how: 'mounted' });
  const roles = [
    { name: 'Raiders', brief: 'Win.', goals },
    { name: 'Guards', brief: 'Hold.' },
  ];
  if (goals.length) world.scenario = scenarioSchema.parse({ id: 'raid', name: 'Raid', roles });
  for (const event of arrange({ at, id, seat })) applyEvent(world, event);
  const guide = (hover, intent = MOVE) => guideActivation(prospectsOf(game.table()), intent, hover);
  const onFighter = (name) => guide({ fighter: id(name), cell: game.battle.world.position[id(name)] });
  /** How often something is so after the engine has played these orders. */
  const rateOf = (orders, measure, runs = 1500) => {
    let count = 0;
    for (let run = 0; run < runs; run++) {
      let battle = { ...game.battle, dice: seededDice(`run ${run}`) };
      const events = orders.flatMap((order) => {
        const outcome = submit(RULESET, battle, order);
        expect(outcome.refusal).toBeUndefined();
        battle = outcome.battle;
        return outcome.events;
      });
      count += Number(measure(events));
    }
    return count / runs;
  };
  return { game, world, at, id, guide, onFighter, rateOf };
}

const ordersOf = ({ order, by }) => [
  ...(by === undefined ? [] : [{ type: 'move', fighter: order.fighter, to: by }]),
  order,
];
const harms =
  (fighter, wounds = 1) =>
  (events) =>
    events.some(
      ({ type, body, ...event }) =>
        type === 'bodyChanged' && event.fighter === fighter && (body.wounds < wounds || body.fleshWounds > 0),
    );
const near = (rate, chance) => expect(Math.abs(rate - chance)).toBeLessThan(0.03);
const notesOf = ({ panel }) => (panel.proposal?.offer ?? panel).notes.map(({ text }) => text).join(' ');
const prop = (kind, cell) => ({ type: 'propPlaced', kind, cell });
const PAIR = { Ann: { at: 'A2' }, Bob: { at: 'P2' } };

describe('deeds', () => {
  test('pointing at loot within a walk offers to walk up and take it, and loot further off is a move', () => {
    const { guide, at, rateOf } = scene(PAIR, ({ at }) => [prop('loot', at('F2')), prop('loot', at('H2'))], {
      goals: [{ kind: 'loot' }],
    });
    const { click } = guide({ cell: at('F2') });
    expect(click).toEqual({ intent: { action: 'use', variant: 'Pick up the loot at F2' } });
    const second = guide({ cell: at('F2') }, click.intent).click;
    expect(second.by).toBe(at('E2'));
    expect(rateOf(ordersOf(second), (events) => events.some(({ how }) => how === 'taken'), 1)).toBe(1);
    expect(guide({ cell: at('H2') }).click.order.type).toBe('move');
  });

  test.each([
    ['site', 'wreck', ({ type }) => type === 'propDone'],
    ['cage', 'rescue', ({ type }) => type === 'propDone'],
    ['cache', 'loot', ({ how }) => how === 'taken'],
  ])('the chance shown for a %s is how often it comes off', (kind, goal, succeeds) => {
    const { guide, at, rateOf } = scene(PAIR, ({ at }) => [prop(kind, at('C2'))], {
      goals: [{ kind: goal, count: 2 }],
    });
    const { panel, confirm } = guide({ cell: at('C2') });
    near(
      rateOf(ordersOf(confirm), (events) => events.some(succeeds)),
      panel.chance.value,
    );
  });

  test('every deed that the engine allows from here is on offer, and a piece is smashed as often as shown', () => {
    const cast = { Ann: { at: 'A2', weapons: ['Lascannon'] }, Amy: { at: 'A1', body: DOWN }, Bob: { at: 'J3' } };
    const { game, guide, at, rateOf } = scene(cast, undefined, { plan: '.D......c./......#.../..........' });
    const { uses } = prospectsOf(game.table());
    const offered = [...uses.byHand, ...uses.smashes].filter(({ route }) => !route).map(({ order }) => order);
    expect(new Set(offered)).toEqual(new Set(deedsOpenTo(game.table(), 0)));
    expect(new Set(offered.map(({ deed }) => deed))).toEqual(new Set(['lift', 'door', 'smash']));
    const { panel, confirm } = guide({ cell: at('G2') }, { action: 'use' });
    expect(panel.title).toBe('Smash the wall at G2');
    near(
      rateOf([confirm.order], (events) => events.some(({ cause }) => cause === 'smashed')),
      panel.chance.value,
    );
    expect(describeCell(game.table(), at('G2')).ground).toBe('Wall · Strength 8 breaks it');
  });
});

describe('mounts', () => {
  const bike = (at) => bred('Bike', { at });

  test('pointing at an enemy drives up and rams, with the odds for a moving bike and the recoil', () => {
    const cast = { Axle: bike('A2'), Ann: { at: 'A2' }, Buzz: bike('M2'), Bob: { at: 'M2' } };
    const { world, id, onFighter, rateOf } = scene(cast, ({ seat }) => [seat('Ann', 'Axle'), seat('Bob', 'Buzz')]);
    world.body[id('Buzz')] = { ...world.body[id('Buzz')], marks: ['speeding'] };
    expect(actionWords(world, 'move')[1]).toContain('up to 14 cells');
    const guidance = onFighter('Bob');
    const orders = ordersOf(guidance.confirm);
    expect(guidance.panel.situation).toBe('Drive 11 to L2 first');
    near(rateOf(orders, harms(id('Buzz'))), guidance.panel.proposal.offer.hurt);
    near(rateOf(orders, harms(id('Axle'))), Number(/(\d+)% to damage Axle/.exec(notesOf(guidance))[1]) / 100);
  });

  test('a shot at a bike has the odds for it and for its rider', () => {
    const cast = { Ann: { at: 'A2', weapons: ['Lasgun'] }, Buzz: bike('L2'), Bob: { at: 'L2' } };
    const { id, onFighter, rateOf } = scene(cast, ({ seat }) => [seat('Bob', 'Buzz')]);
    const guidance = onFighter('Bob');
    const orders = ordersOf(guidance.confirm);
    const [mount, rider] = guidance.panel.proposal.offer.casualties;
    near(rateOf(orders, harms(id('Buzz'))), mount.hurt);
    const untilWrecked = (events) => events.slice(0, events.findIndex(({ purpose }) => purpose === 'wreckage') >>> 0);
    near(
      rateOf(orders, (events) => harms(id('Bob'))(untilWrecked(events))),
      rider.hurt,
    );
  });

  test('a ram is a threat from a whole drive away, at the odds of the engine, and only with a driver', () => {
    const cast = { Ann: { at: 'A2' }, Buzz: bike('O2'), Bob: { at: 'O2' } };
    const { game, at, rateOf } = scene(cast, ({ seat }) => [seat('Bob', 'Buzz')]);
    const { threats } = threatsAt(game.table(), 0, at('A2'));
    expect(threats).toMatchObject([{ weapon: 'Ram', touch: true }]);
    const [{ order, from, hurt }] = threats;
    near(rateOf([{ type: 'end', fighter: 0 }, ...ordersOf({ order, by: from })], harms(0)), hurt);
    const parked = scene({ ...cast, Bob: { at: 'P3' } });
    expect(threatsAt(parked.game.table(), 0, at('A2')).threats).toEqual([]);
  });

  test('a rider is threatened by a third of the shots at its mount, and by none in a closed cab', () => {
    const risks = (name) => {
      const cast = { Ann: { at: 'A2' }, Axle: bred(name, { at: 'A2' }), Bob: { at: 'P2', weapons: ['Heavy stubber'] } };
      const { game, at } = scene(cast, ({ seat }) => [seat('Ann', 'Axle')]);
      return ['A2', 'A1'].map((cell) => threatsAt(game.table(), 0, at(cell)).takeDown);
    };
    const [seated, afoot] = risks('Bike');
    expect(seated).toBeCloseTo(afoot / 3, 10);
    expect(risks('Truck')).toEqual([0, afoot]);
  });

  test('an enemy rider shoots from its seat', () => {
    const cast = { Ann: { at: 'A2' }, Buzz: bred('Truck', { at: 'P2' }), Bob: { at: 'P2', weapons: ['Lasgun'] } };
    const { game, at, id } = scene(cast, ({ seat }) => [seat('Bob', 'Buzz')]);
    expect(threatsAt(game.table(), 0, at('A2')).threats).toMatchObject([{ enemy: id('Bob'), how: 'shoot' }]);
  });
});

test.each([
  ['Carrion Bat', '.._..', 1],
  ['Giant Rat', '.._..', 0],
  ['Scrap Worm', '..#..', 1],
  ['Giant Rat', '..#..', 0],
])('a %s at the far end of "%s" makes %i threats', (name, plan, count) => {
  const { game, at } = scene({ Ann: { at: 'A1' }, Bug: bred(name, { at: 'E1' }) }, undefined, { plan });
  const { threats } = threatsAt(game.table(), 0, at('A1'));
  expect(threats).toHaveLength(count);
  game.pass('Ann');
  for (const { order } of threats)
    expect(submit(RULESET, { ...game.battle, dice: seededDice('') }, order).refusal).toBeUndefined();
});

describe('stealth', () => {
  const cast = { Ann: { at: 'A2', weapons: ['Lasgun'] }, Bob: { at: 'P2', weapons: ['Lasgun'] } };
  const sneaking = (others = {}) => scene({ ...cast, ...others }, () => [{ type: 'stealthBegan', fighters: [0] }]);

  test('a move is spotted as often as its preview says, and a shot says that it raises the alarm', () => {
    const { guide, at, rateOf, onFighter } = sneaking();
    const guidance = guide({ cell: at('D2') });
    const shown = Number(/(\d+)% to be spotted on the way, by Bob/.exec(notesOf(guidance))[1]) / 100;
    near(
      rateOf([guidance.click.order], (events) => events.some(({ type }) => type === 'spotted')),
      shown,
    );
    expect(guidance.overlay.guarded).toContain(at('D2'));
    expect(notesOf(onFighter('Bob'))).toBe('It gives Ann away and raises the alarm.');
  });

  test('one who is off guard covers no cell and threatens nobody', () => {
    const { game, guide, at } = sneaking({ Bob: { ...cast.Bob, body: { marks: ['off-guard'] } } });
    expect(guide({}).overlay.guarded).toEqual([]);
    expect(threatsAt(game.table(), 0, at('A2')).threats).toEqual([]);
    expect(threatsAt(sneaking().game.table(), 0, at('A2')).threats).toHaveLength(1);
  });
});

test('flames on the only route hurt as often as the preview says', () => {
  const { guide, at, rateOf } = scene({ Ann: { at: 'A1' }, Bob: { at: 'H1' } }, undefined, { plan: '.F......' });
  const guidance = guide({ cell: at('C1') });
  const shown = Number(/(\d+)% to be hurt/.exec(notesOf(guidance))[1]) / 100;
  near(rateOf([guidance.click.order], harms(0)), shown);
});

test('the goal, the pointers and the coach follow the loot home', () => {
  const exit = ({ at }) => [prop('loot', at('L2')), { type: 'groundMarked', kind: 'exit', team: 0, cells: [at('A1')] }];
  const { game, world, at } = scene(PAIR, exit, { goals: [{ kind: 'loot', count: 2 }] });
  expect(explain(game.table(), [{ type: 'move', fighter: 0, to: at('H2') }]).sentence).toContain('nears the loot');
  applyEvent(world, { type: 'propMoved', prop: 0, fighter: 0, how: 'taken', cell: -1 });
  expect(beaconsFor(world, 0)).toMatchObject([{ name: 'the way out', cells: [at('A1')] }]);
  game.play('Ann move A1');
  expect(progressOf(game.battle.world, 0)).toMatchObject([[{ title: 'Loot home', figure: '1/2' }]]);
});

test('a gang cracks if any fighter who has yet to test fails', () => {
  const { game } = scene({ ...PAIR, Amy: { at: 'A1', ld: 5 }, Ada: { at: 'A3' } });
  // Ann has tested. With the first round's calm the others need 11 and 9 on two dice.
  expect(crackingChance(game.table(), 0)).toBeCloseTo(1 - (35 / 36) * (30 / 36), 12);
});

describe('natural and special attacks', () => {
  test('a ripperjack flies up and envelops as often as shown', () => {
    const { onFighter, rateOf } = scene({ Ash: bred('Ripperjack', { at: 'A2' }), Bob: { at: 'H2' } });
    const { panel, confirm } = onFighter('Bob');
    expect([panel.situation, panel.proposal.offer.sheet.effect]).toEqual(['Fly 6 to G2 first', 'envelop']);
    near(
      rateOf(ordersOf(confirm), (events) => events.some(({ mark }) => mark === 'enveloped')),
      panel.proposal.offer.hurt,
    );
  });

  test('a screech is offered against a neighbour, and is centred on the beast', () => {
    const cast = { Ash: bred('Screeching Tiny Beast', { at: 'A2' }), Ann: { at: 'A1' }, Bob: { at: 'C2' } };
    const { game, id, at, rateOf } = scene(cast);
    const { offer } = prospectsOf(game.table())
      .proposals.get(id('Bob'))
      .find(({ label }) => label === 'Screech');
    expect(offer.order.at).toBe(at('A2'));
    near(rateOf([offer.order], harms(id('Bob'))), offer.hurt);
  });

  test('Trample is shown as a test on two dice', () => {
    const cast = { Ash: bred('Large Beast', { at: 'A2', ld: 7 }), Bob: { at: 'E2' } };
    const proposals = prospectsOf(scene(cast).game.table()).proposals.get(1);
    const { sheet } = proposals.find(({ offer }) => offer?.order.tactic === 'trample').offer;
    expect(sheet.corners[0].tricks).toMatchObject([{ label: 'Trample', value: '58%' }]);
  });

  test('a charge with Sneak Up names its chance, and hurts as often as shown', () => {
    const cast = { Ann: { at: 'A2', weapons: ['Sword'], skills: ['Sneak Up'] }, Bob: { at: 'E2' } };
    const { onFighter, rateOf } = scene(cast, () => [{ type: 'stealthBegan', fighters: [0] }]);
    const guidance = onFighter('Bob');
    expect(notesOf(guidance)).toContain('Sneak Up: 50%');
    near(rateOf(ordersOf(guidance.confirm), harms(1)), guidance.panel.proposal.offer.hurt);
  });

  test('a heavy shot names the cover that it would destroy', () => {
    const cast = { Ann: { at: 'A1', weapons: ['Lascannon'] }, Bob: { at: 'L1' } };
    const { onFighter, at } = scene(cast, undefined, { plan: '..........c.' });
    expect(notesOf(onFighter('Bob'))).toBe('A hit also destroys the crates at K1.');
    expect(onFighter('Bob').overlay.breaks).toEqual([at('K1')]);
  });
});
