import { describe, expect, test } from 'vitest';
import { startBattle, submit } from '../../../src/battle/battle';
import { VeiledHost } from '../../../src/match/VeiledHost';
import { whyNotRun } from '../../../src/replay/branch';
import { battleFrom, eventsOf, newRecord, recorded } from '../../../src/replay/record';
import { playersCopy, viewerOf } from '../../../src/replay/seats';
import { MOVE_STANDS, undone } from '../../../src/replay/takeBack';
import { scriptedDice, seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { levelFrom } from '../support/plans';
import { commandFrom, setupFrom } from '../support/stage';

const YARD = levelFrom(['....#.... / ....#.... / ....#.... / ......... / .........'], [['A1'], ['I1']]);
const ANN = { i: 10, weapons: [{ name: 'Autogun', with: ['Silencer'] }] };

/** Ann steals up on Bob. `script` is what the computer does when it is prompted. */
function battleOf({ controllers = [], script = [], byHand = false } = {}) {
  const setup = setupFrom(
    YARD,
    { Ann: ANN, Bob: { i: 1, w: 3 } },
    { conditions: ['base-attack'], controllers, byHand },
  );
  let record = newRecord(setup, 'seed', startBattle(RULESET, setup, seededDice('seed')));
  const news = (events) => ({ events, question: null, whyNotUndo: undone(record).refusal ?? null, saved: true });
  function play(text, by = 'human', faces = []) {
    const battle = battleFrom(record);
    const command = commandFrom(battle.world, text);
    const outcome = submit(RULESET, { ...battle, dice: scriptedDice(faces) }, command);
    record = recorded(record, command, by, outcome);
    return news(outcome.events);
  }
  const whole = {
    join: async () => ({ ...news(eventsOf(record.entries)), setup }),
    send: async ({ text, faces }) => play(text, 'human', faces),
    prompt: async () => play(script.shift(), 'normal'),
    async undo() {
      record = undone(record);
      return { ...news(eventsOf(record.entries)), kept: 0 };
    },
    wholeRecord: async () => record,
  };
  async function seat(viewer) {
    const host = new VeiledHost(whole, viewer);
    await host.join();
    return host;
  }
  return { seat, play, record: () => record };
}

const typesIn = ({ events }) => events.map(({ type }) => type);

test.each([
  [['human', 'human'], 'all'],
  [['normal', 'human'], 1],
  [['human', 'normal'], 'gm'],
  [['normal', 'normal'], 'gm'],
])('with %j playing, the screen shows the view of %s', (controllers, viewer) => {
  const record = battleOf({ controllers }).record();
  expect(viewerOf(record)).toBe(viewer);
  expect(viewerOf({ ...record, postbag: { posts: [], standing: [] } })).toBe('gm');
  expect(whyNotRun(RULESET, playersCopy(record)) === undefined).toBe(viewer === 'gm');
});

test('the computer’s unseen turn is one reply, however many orders it took', async () => {
  const replyTo = async (script) => (await battleOf({ controllers: ['normal'], script }).seat(1)).prompt();
  const idle = await replyTo(['Ann end']);
  expect(typesIn(idle)).toEqual(['activationEnded', 'activated']);
  expect(await replyTo(['Ann move A2', 'Ann move B2', 'Ann end'])).toEqual(idle);
});

describe('a silenced shot', () => {
  async function told(faces) {
    const { seat, play } = battleOf();
    play('Ann move A5', 'human', [6]);
    play('Ann end');
    play('Bob move I5', 'human');
    play('Bob end', 'human', [6]);
    const { events } = await (await seat(1)).send({ text: 'Ann shoot Bob', faces });
    return events;
  }

  test('that misses is not noticed', async () => {
    expect(await told([1, 6])).toEqual([]);
  });

  test('that hits is felt, and nothing in it names the shooter', async () => {
    const events = await told([5, 5, 6]);
    expect(events[0]).toEqual({ type: 'caught', fighter: 1, target: 1, cause: 'A shot from nowhere' });
    expect(events.slice(-2)).toMatchObject([{ body: { wounds: 2 } }, { type: 'alarmRaised' }]);
    expect(events.filter(({ fighter }) => fighter === 0)).toEqual([]);
  });
});

test('a team that takes over has yet to see all that happened since it gave up the screen', async () => {
  const { seat, play } = battleOf();
  for (const order of ['Ann move A2', 'Ann end', 'Bob move I2', 'Bob end']) play(order);
  const host = await seat(1);
  const { events, kept } = await host.showTo(0, 0);
  expect(events[kept]).toMatchObject({ type: 'moved', fighter: 1 });
  expect(events).toEqual(eventsOf((await host.wholeRecord()).entries));
});

test('a player may undo only their own order, and only in deployment or with every enemy in view', async () => {
  const { seat, play } = battleOf({ byHand: true });
  play('Ann ready');
  expect(await (await seat(1)).undo()).toEqual({ refusal: MOVE_STANDS });
  play('Bob ready', 'human', [1, 1]);
  play('Ann move A2');
  expect(await (await seat(1)).undo()).toEqual({ refusal: MOVE_STANDS });
  expect(typesIn(await (await seat(0)).undo())).not.toContain('moved');
  play('Ann end');
  play('Bob move I2');
  expect(await (await seat(1)).undo()).toEqual({ refusal: MOVE_STANDS });
});
