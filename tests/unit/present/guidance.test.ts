import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { applyEvent } from '../../../src/battle/applyEvent';
import { startBattle, submit } from '../../../src/battle/battle';
import { createWorld } from '../../../src/battle/world';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { intentFor, prospectsOf } from '../../../src/present/guide/prospects';
import { logLineOf } from '../../../src/present/log/eventLines';
import { reasonOf } from '../../../src/present/result';
import { percent } from '../../../src/present/wording';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';
import { stage } from '../support/stage';

const BATTLES = standardLevels().map(({ id, value: level }, place) => {
  const setup = skirmish(
    level.file,
    builtInGangs()
      .slice(0, 2)
      .map(({ value: gang }, team) => ({
        gang,
        team,
        controller: ['normal', 'random', 'rush'][(place + team) % 3],
      })),
  );
  const opening = startBattle(RULESET, setup, seededDice(id));
  const steps = [opening, ...playOut(RULESET, opening.battle)];
  return { setup, steps, events: steps.flatMap(({ events }) => events) };
});

test('whatever the screen offers, the engine accepts, and whatever it refuses has a reason', () => {
  const offered = new Set();
  const moments = BATTLES.flatMap(({ steps }) => steps).filter(
    ({ battle }) => battle.world.activation && !battle.pending,
  );
  for (const [seed, { battle }] of moments.entries()) {
    const prospects = prospectsOf({ world: battle.world, ruleset: RULESET });
    const cells = fc.sample(fc.constantFrom(...prospects.moves.keys(), ...prospects.jumps.keys(), 0, 300), {
      seed,
      numRuns: 3,
    });
    const hovers = [
      ...cells.map((cell) => ({ cell })),
      ...[...prospects.proposals.keys()].map((fighter) => ({ fighter })),
    ];
    for (const [action, refusal] of Object.entries(prospects.refusals)) {
      if (refusal) expect(refusal).toMatch(/^[A-Z].*\.$/);
      if (refusal || action === 'end') continue;
      for (const hover of hovers) {
        const { click, confirm } = guideActivation(prospects, intentFor(prospects, action), hover);
        for (const { order, by, refusal: reason } of [click, confirm].filter((gesture) => gesture && !gesture.intent)) {
          const first =
            by === undefined ? { battle } : submit(RULESET, battle, { type: 'move', fighter: order.fighter, to: by });
          expect(first.refusal).toBeUndefined();
          // A watcher may have stopped the walk.
          if (first.events?.some(({ type }) => type === 'shot')) continue;
          if (order) expect(submit(RULESET, first.battle, order).refusal).toBeUndefined();
          else expect(reason).toMatch(/^[A-Z].*\.$/);
          offered.add(order?.type);
        }
      }
    }
  }
  expect([...offered]).toEqual(
    expect.arrayContaining(['move', 'jump', 'shoot', 'watch', 'charge', 'fight', 'disengage', 'withdraw', 'deed']),
  );
});

test('the log shows every die that was rolled, in order', () => {
  for (const { setup, events } of BATTLES) {
    const world = createWorld(setup);
    const lines = events.flatMap((event) => {
      const line = logLineOf(event, world);
      applyEvent(world, event);
      return line ?? [];
    });
    expect(lines.flatMap(({ dice = [] }) => dice.map(({ face }) => face))).toEqual(
      events.flatMap(({ faces = [] }) => faces),
    );
    expect(JSON.stringify(lines)).not.toMatch(/undefined|NaN/);
    expect(reasonOf(world, world.result, events)).toMatch(/^[A-Z].*\.$/);
  }
});

test('a chance is never rounded to never or to certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((chance) => percent(chance))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a watch marks only the cells where its gun could hit', () => {
  const marked = (weapon) => {
    const prospects = prospectsOf(
      stage('..............', { Ann: { at: 'A1', weapons: [weapon] }, Bob: { at: 'N1' } }).table(),
    );
    return guideActivation(prospects, { action: 'watch' }, {}).overlay.areas[0].cells.length;
  };
  expect([marked('Sawed-off shotgun'), marked('Lasgun')]).toEqual([8, 13]);
});
