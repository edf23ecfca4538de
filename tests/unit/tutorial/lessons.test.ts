import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { cellName } from '../../../src/board/cellNames';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { prospectsOf } from '../../../src/present/guide/prospects';
import { seededDice } from '../../../src/rules/dice';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { permittedIn, STEPS, stepAt, whyNotNow } from '../../../src/tutorial/progress';
import { startLessons, submitInLessons } from '../../../src/tutorial/setDice';
import { SPARRING_AI } from '../../../src/tutorial/setup';
import { textOf } from '../../../src/tutorial/step';
import { PROMISE_NAMES, rehearsals, SETUP } from './rehearse.js';

const SEED = 'lessons';
const ways = [...rehearsals(SEED)];

/** Each point of one way through at which the player is to give a command. */
function* decisionsIn({ commands }) {
  let { battle, events } = startLessons(SETUP, seededDice(SEED));
  for (const command of commands) {
    const step = stepAt(battle.world, events);
    if (step.task) yield { step, world: battle.world, table: { world: battle.world, ruleset: RULESET } };
    const outcome = submitInLessons(battle, events, command);
    [battle, events] = [outcome.battle, [...events, ...outcome.events]];
  }
}

describe('the guided battle', () => {
  test('keeps every promise of its lessons, whichever permitted choices are made', () => {
    // Three cells behind the sandbags, two behind the crates, two answers, and at least two ends to the charge.
    expect(ways.length).toBeGreaterThanOrEqual(24);
    for (const { broken, kept } of ways) {
      expect(broken).toBeUndefined();
      expect(kept).toEqual(PROMISE_NAMES);
    }
  });

  test('permits every cell that it marks', () => {
    for (const { step, world } of ways.flatMap((way) => [...decisionsIn(way)]))
      for (const cell of step.task.ask.cells ?? [])
        expect(permittedIn(step, world).map(({ to }) => cellName(world.terrain, to))).toContain(cell);
  });

  test('permits the attack that the odds panel offers first', () => {
    const picks = ways.flatMap((way) => [...decisionsIn(way)]).filter(({ step }) => step.task.picked);
    expect(picks).toHaveLength(ways.length * 3);
    for (const { step, world, table } of picks) {
      const { confirm } = guideActivation(prospectsOf(table), step.task.picked.intent, {});
      expect(whyNotNow(step, world, confirm.order)).toBeUndefined();
    }
  });

  test('quotes the odds rising as Vex walks into short range', () => {
    for (const way of ways) {
      const [, far, near] = [...decisionsIn(way)].map(({ step, table }) => textOf(step.task.ask, table));
      expect(far).toContain('*14%*');
      expect(near).toContain('*35%*');
    }
  });

  test('turns away every other order, and says what to do instead', () => {
    for (const { step, world, table } of decisionsIn(ways[0])) {
      const { fighter, moves, proposals } = prospectsOf(table);
      const orders = [
        ...['end', 'withdraw', 'retreat'].map((type) => ({ type, fighter })),
        { type: 'arm', fighter, held: [0] },
        { type: 'watch', fighter, slot: 0, mode: 'single' },
        ...[...moves.keys()].map((to) => ({ type: 'move', fighter, to })),
        ...[...proposals.values()].flat().flatMap(({ offer }) => offer?.order ?? []),
      ];
      for (const order of orders) {
        const refusal = whyNotNow(step, world, order);
        if (refusal) expect(refusal).toMatch(/^[A-Z].{20,}\.$/);
        else expect(permittedIn(step, world)).toContainEqual(order);
      }
    }
  });

  test('leaves a short fight that a sensible player wins', () => {
    const endings = ways.map(({ battle }) => {
      const controller = battle.world.side.map((side) => (side ? SPARRING_AI : 'normal'));
      return [...playOut(RULESET, { ...battle, world: { ...battle.world, controller } })].at(-1).battle.world;
    });
    expect(endings.filter(({ result }) => result.winner === 0).length).toBeGreaterThan(ways.length * 0.8);
  });

  test('has no step to give when a battle has strayed from the lessons', () => {
    const { battle, events } = startLessons(SETUP, seededDice(SEED));
    expect(stepAt(battle.world, events)).toBe(STEPS[0]);
    // From the far corner, no cell behind the sandbags is in reach.
    const position = battle.world.position.with(STEPS[0].actor, 4);
    expect(stepAt({ ...battle.world, position }, events)).toBeUndefined();
  });

  test('is fought on a map that is not offered for skirmishes', () => {
    expect(builtInLevels().map(({ name }) => name)).not.toContain(SETUP.level.name);
  });
});
