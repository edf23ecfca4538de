import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { applyEvent } from '../../../src/battle/applyEvent';
import { startBattle, submit } from '../../../src/battle/battle';
import { cellNamed } from '../../../src/board/cellNames';
import { Briefing } from '../../../src/orders/Briefing';
import { describeWish } from '../../../src/orders/describe';
import { readPosts } from '../../../src/orders/reading/readPosts';
import { STANDING_ORDERS } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { bred, DOWN } from '../support/fighters';
import { openPlan } from '../support/plans';
import { arbitraryScenarioBattle } from '../support/scenarioBattles';
import { stage } from '../support/stage';

const [ANN, ASH, AUTO] = [0, 1, 2];

/** Ann stands at C3, with something to do on every side. */
function yard(...events) {
  const game = stage(openPlan(20, 6), {
    Ann: { at: 'C3', s: 5, weapons: ['Lasgun', 'Massive axe'] },
    Ash: { at: 'B2', body: DOWN },
    Arrow: bred('bike', { at: 'A4' }),
    Amy: { at: 'A1' },
    Bob: { at: 'H5' },
  });
  const { world } = game.battle;
  const at = (name) => cellNamed(world.terrain, name);
  const goals = ['loot', 'wreck', 'rescue'].map((kind) => ({ kind, count: 2 }));
  world.scenario = { roles: [{ goals, exit: 'home' }, { goals: [] }], props: [], prisoner: 3 };
  for (const event of [
    { type: 'propPlaced', kind: 'loot', cell: at('F3') },
    { type: 'propPlaced', kind: 'cache', cell: at('C2') },
    { type: 'propPlaced', kind: 'site', cell: at('C6') },
    { type: 'propPlaced', kind: 'cage', cell: at('A1'), fighter: 3 },
    { type: 'groundMarked', kind: 'exit', team: 0, cells: [at('T3')] },
    { type: 'terrainSet', cells: [at('D4')], piece: 'd' },
    { type: 'terrainSet', cells: [at('D2')], piece: 'c' },
    ...events,
  ])
    applyEvent(world, event);
  return game.table();
}

const ABOARD = { type: 'carried', fighter: ANN, carrier: AUTO, how: 'mounted' };
const LADEN = { type: 'propMoved', prop: 0, fighter: ANN, how: 'taken', cell: -1 };
const UNSPOTTED = (id) => ({ type: 'stealthBegan', fighters: [id] });

function forecast(table, posts, { id = ANN, standing = 'hold', remedy = undefined } = {}) {
  const briefing = new Briefing(readPosts(table.world, posts).orders, Array(5).fill(standing));
  const plan = briefing.forecast(table, id, remedy);
  return plan.refusal ?? plan.acts.map(({ text }) => text).join(', ');
}

test.each([
  [
    ['grab the loot', 'grab the nearest strongbox', 'take the loot', 'get the loot', 'run to the loot and pick it up'],
    'Pick up the loot',
    /^Walk to E., Pick up the loot at F3$/,
  ],
  [['search the cache', 'open the cache', 'search'], 'Search the cache', /^Search the cache at C2$/],
  [
    ['smash the generator', 'wrecks the machine', 'wreck the nearest machine', 'attack the pump'],
    'Smash the machine',
    /^Walk to .5, Wreck the machine at C6$/,
  ],
  [['smash the crates'], 'Smash the crates', /^Smash the crates at D2$/],
  [['free the prisoner', 'open the cage', 'rescue Amy'], 'Open the cage', /^Walk to .., Open the cage$/],
  [['get on the bike', 'hop on Arrow', 'mount the bike'], 'Board Arrow', /^Walk to B., Board Arrow$/],
  [['carry Ash', 'pick Ash up'], 'Carry Ash', /^Carry Ash$/],
  [['carry Ash to E3'], 'Carry Ash, then move towards E3', /^Carry Ash, Walk to E3$/],
  [['shut the door', 'close the door'], 'Shut the door', /^Shut the door at D4$/],
  [['open the door'], 'Open the door', /^Ann has no shut door/],
  [['get out'], 'Get out', /^Run to K3$/],
  [['run for the exit'], 'Run towards the way out', /^Run to K3$/],
  [['grabs her lasgun and opens up on Bob'], 'Shoot Bob (lasgun)', /^Shoot Bob/],
  [['opens her mouth wide, and walks to F2'], 'Walk to F2', /^Walk to F2$/],
  [['hide behind the crates', 'get into cover'], 'Take cover', /^(Walk|$)/],
  [['drive to F2'], 'Drive to F2', /^Ann is not aboard anything/],
  [['drop the loot'], 'Put down the loot', /^Ann has nothing to put down/],
  [['get on F2', 'get down to F2', 'move to F2 by the crates'], 'Move to F2', /^Walk to F2$/],
])('%j are read as "%s"', (orders, meaning, outcome) => {
  const table = yard();
  for (const order of orders) {
    const reading = readPosts(table.world, `Ann: ${order}`).orders.get(ANN);
    expect(reading.fault ?? describeWish(table.world, ANN, reading), order).toBe(meaning);
    expect(forecast(table, `Ann: ${order}`), order).toMatch(outcome);
  }
});

test('a task and a shot are one too many', () => {
  expect(forecast(yard(), 'Ann: grab the loot and shoot Bob')).toContain('each take the place of an attack');
});

test('one who has the loot already takes it home', () => {
  expect(forecast(yard(LADEN), 'Ann: take the loot to the exit')).toMatch(/^Run to K3$/);
  expect(forecast(yard(LADEN), 'Ann: drop the loot')).toBe('Put down the loot');
});

test('a rider’s order to drive or to ram goes to the mount, and the rest stays with the rider', () => {
  const table = yard(ABOARD);
  expect(forecast(table, 'Ann: drive the bike to F5 and shoot Bob', { id: AUTO })).toBe('Drive to F5');
  expect(forecast(table, 'Ann: drive to F5 and shoot Bob')).toMatch(/^Shoot Bob/);
  expect(forecast(table, 'Ann: ram Bob', { id: AUTO })).toMatch(/^Drive to G., Ram Bob$/);
  for (const order of ['get out', 'get off the bike', 'dismount'])
    expect(forecast(table, `Ann: ${order}`)).toMatch(/^Get down and walk to/);
});

test('a bare "draw" ends a stand-off', () => {
  const table = yard();
  table.world.standOff = true;
  expect(forecast(table, 'Ann: draw!')).toBe('Draw');
});

test('a task that is out of reach is approached, as far as it goes', () => {
  const table = yard({ type: 'propMoved', prop: 0, fighter: ASH, how: 'dropped', cell: 59 });
  expect(forecast(table, 'Ann: grab the loot')).toBe('Ann cannot reach it from here.');
  expect(forecast(table, 'Ann: grab the loot', { remedy: 'partly' })).toBe('Run to K3');
});

test('an order knows nothing of an unspotted enemy', () => {
  expect(forecast(yard(UNSPOTTED(4)), 'Ann: shoot Bob')).toBe('Bob has not been spotted.');
  expect(forecast(yard(UNSPOTTED(4)), 'Ann: run to H5')).toBe('Run to H5');
});

test.each([
  ['a rider keeps its seat', [ABOARD], 'cover', /^Shoot Bob/],
  ['one who is unspotted holds its fire', [UNSPOTTED(ANN)], 'hold', /^$/],
  ['an objective within a walk is seen to', [], 'advance', /Pick up the loot at F3$/],
  ['loot is run home', [LADEN], 'advance', /^Run to K3$/],
])('under standing orders, %s', (_, events, standing, outcome) => {
  expect(forecast(yard(...events), '', { standing })).toMatch(outcome);
});

test('the verb may come first, and last round’s order may be repeated', () => {
  const { world } = yard();
  const meaning = (...posts) => {
    const order = readPosts(world, posts.at(-1), posts.slice(0, -1)).orders.get(ANN);
    return order.fault ?? describeWish(world, ANN, order);
  };
  expect(meaning('Move Ann to F2 and shoot Bob')).toBe('Move to F2, then shoot Bob');
  expect(meaning('Ann: shoot Bob', 'Ann: ditto', 'Ann: same as last turn.')).toBe('Shoot Bob');
  expect(meaning('Ann: shoot Bob', '', 'Ann: same as last turn')).toBe('There was no order last round.');
});

test('in any scenario, posted and standing orders come only to commands that the engine accepts', () => {
  const posts = [
    'grab the loot',
    'search',
    'smash the wall',
    'free the prisoner',
    'mount up',
    'ram nearest',
    'get out',
    'drive',
    'draw',
    'shut the door',
    'run to the objective',
  ];
  const wishes = fc.infiniteStream(
    fc.tuple(fc.option(fc.constantFrom(...posts), { freq: 2 }), fc.constantFrom(...STANDING_ORDERS.slice(0, 3))),
  );
  const check = ({ setup, seed }, stream) => {
    const sides = setup.sides.map((side) => ({ ...side, controller: 'human' }));
    let { battle } = startBattle(
      RULESET,
      { ...setup, sides, terms: { ...setup.terms, roundLimit: 3 } },
      seededDice(seed),
    );
    const drawn = [...stream.take(battle.world.fighter.length)];
    const text = drawn.flatMap(([post], id) => (post ? `${battle.world.fighter[id].name}: ${post}` : [])).join('\n\n');
    const standing = drawn.map(([, each]) => each);
    for (let commands = 0; !battle.world.result; commands++) {
      expect(commands).toBeLessThan(500);
      const [table, question] = [{ world: battle.world, ruleset: RULESET }, battle.pending?.question ?? null];
      const { orders } = readPosts(battle.world, text);
      let next = new Briefing(orders, standing).next(table, question);
      const remedy = orders.get(next.fighter)?.fault ? 'standing' : 'partly';
      if (next.refusal) next = new Briefing(orders, standing, new Map([[next.fighter, remedy]])).next(table, question);
      expect(next.refusal).toBeUndefined();
      const outcome = submit(RULESET, battle, next.command ?? chooseCommand(next.ai, table, question));
      expect(outcome.refusal).toBeUndefined();
      battle = outcome.battle;
    }
  };
  fc.assert(fc.property(arbitraryScenarioBattle, wishes, check), {
    seed: 2,
    numRuns: Number(process.env.RUNS ?? 8),
    endOnFailure: true,
  });
});

test('a mount is not told to use its rider’s weapon', () => {
  const { world } = yard(ABOARD);
  const { orders } = readPosts(world, 'Ann: drive to F2 or charge Bob with the axe');
  expect(describeWish(world, AUTO, orders.get(AUTO))).toBe('Drive to F2');
});
