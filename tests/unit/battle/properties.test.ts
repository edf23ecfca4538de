import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { worldAfter } from '../../../src/battle/applyEvent';
import { startBattle, submit, whoDecides } from '../../../src/battle/battle';
import { commandSchema } from '../../../src/battle/commands/command';
import { DEED_IDS, eventSchema } from '../../../src/battle/events';
import { FIRE_MODES } from '../../../src/rules/attack/fireModes';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle, eventsOf, SIZE, stepsOf } from '../support/battles';
import { arbitraryScenarioBattle } from '../support/scenarioBattles';
import { faultsIn } from '../support/soundness';

const saved = (value) => JSON.parse(JSON.stringify(value));
const forAnyBattle = (seed, numRuns, check) =>
  fc.assert(fc.property(arbitraryBattle, check), { seed, numRuns, endOnFailure: true });

const index = fc.nat(3);
const arbitraryCommand = fc.record({
  type: fc.constantFrom(
    ...commandSchema.options.map(({ shape }) => shape.type.value).filter((type) => type !== 'retreat'),
  ),
  target: fc.nat(16),
  to: fc.nat(SIZE * SIZE * 2 + 1),
  at: fc.nat(SIZE * SIZE * 2 + 1),
  others: fc.array(fc.nat(16), { maxLength: 1 }),
  tactic: fc.constantFrom(undefined, undefined, 'feint', 'dodge', 'nonsense'),
  deed: fc.constantFrom(...DEED_IDS),
  ability: fc.constantFrom('war-cry', 'constructor', ''),
  slot: fc.nat(5),
  mode: fc.constantFrom(...FIRE_MODES),
  held: fc.array(index, { maxLength: 3 }),
  choice: fc.option(index),
});

describe('in any battle between AIs', () => {
  test('the world stays sound, every event fits its schema, and the battle ends within its limit', () => {
    const kinds = new Set();
    const check = (battle) => {
      const steps = stepsOf(battle);
      expect(steps.flatMap(({ battle }) => (battle.pending ? [] : faultsIn(battle.world)))).toEqual([]);
      const events = eventsOf(steps);
      expect(events.map((event) => eventSchema.parse(event))).toEqual(events);
      expect(events.findIndex(({ type }) => type === 'battleEnded')).toBe(events.length - 1);
      const { world } = steps.at(-1).battle;
      expect(world.round).toBeLessThanOrEqual(battle.setup.terms.roundLimit);
      expect(worldAfter(battle.setup, saved(events))).toEqual(world);
      for (const { type } of events) kinds.add(type);
    };
    forAnyBattle(1, 70, check);
    fc.assert(fc.property(arbitraryScenarioBattle, check), {
      seed: 1,
      numRuns: 25,
      endOnFailure: true,
      unbiased: true,
    });
    const all = eventSchema.options.map(({ shape }) => shape.type.value);
    // The later kinds need a GM, or one team's view, and the replays' properties reach them.
    const unseen = all.slice(0, all.indexOf('ruled')).filter((type) => !kinds.has(type));
    // These need a rare meeting of kit and position, so the traits' own tests play them.
    const rare = ['deploymentBegan', 'treated', 'weaponRecovered', 'smokeCleared', 'baseHeld'];
    const ofBooks = ['trapSet', 'trapGone', 'abilityUsed', 'befell'];
    expect(
      unseen.filter((type) => ![...rare, ...ofBooks].includes(type)),
      'the battles should reach every kind of event',
    ).toEqual([]);
  });

  test('the same seed gives the same events', () => {
    forAnyBattle(2, 25, (battle) => {
      expect(eventsOf(stepsOf(saved(battle)))).toEqual(eventsOf(stepsOf(battle)));
    });
  });

  test('the events alone rebuild the world, at the end and at every question', () => {
    forAnyBattle(3, 40, (battle) => {
      const steps = stepsOf(battle);
      for (const [
        place,
        {
          battle: { world, pending },
        },
      ] of steps.entries())
        if (pending || world.result)
          expect(worldAfter(saved(battle.setup), saved(eventsOf(steps.slice(0, place + 1))))).toEqual(world);
    });
  });

  test('saving and restoring at every step changes nothing', () => {
    forAnyBattle(4, 25, (battle) => {
      const [start, ...steps] = stepsOf(battle);
      let twin = start.battle;
      for (const step of steps) {
        const outcome = submit(RULESET, saved(twin), saved(step.command));
        twin = outcome.battle;
        expect(JSON.stringify(outcome)).toBe(JSON.stringify({ battle: step.battle, events: step.events }));
      }
    });
  });
});

describe('any command at all', () => {
  test('leaves the old battle as it was, and is either refused with a sentence or gives a sound world', () => {
    fc.assert(
      fc.property(arbitraryBattle, fc.array(arbitraryCommand, { minLength: 150, maxLength: 150 }), (start, wishes) => {
        let { battle } = startBattle(RULESET, start.setup, seededDice(start.seed));
        for (const [place, wish] of wishes.entries()) {
          const question = battle.pending?.question ?? null;
          const fighter = whoDecides(battle.world, question);
          // Every few commands an AI moves the battle on, so that the wishes meet many positions.
          const command =
            fighter !== undefined && place % 4 === 0
              ? chooseCommand('random', { world: battle.world, ruleset: RULESET }, question)
              : commandSchema.parse({ ...wish, fighter: fighter ?? 0 });
          const before = JSON.stringify(battle);
          const outcome = submit(RULESET, battle, command);
          expect(JSON.stringify(battle)).toBe(before);
          if (outcome.refusal)
            expect(outcome).toEqual({ refusal: expect.stringMatching(/^[A-Z](?!.*undefined).*\.$/) });
          else {
            battle = outcome.battle;
            expect(faultsIn(battle.world)).toEqual([]);
          }
        }
      }),
      { seed: 5, numRuns: 30, endOnFailure: true },
    );
  });
});
