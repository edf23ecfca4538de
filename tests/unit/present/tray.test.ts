import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollsDice } from '../../../src/battle/events';
import { boutAfter } from '../../../src/present/log/bout';
import { fitTray } from '../../../src/present/log/fitTray';
import { trayOf } from '../../../src/present/log/tray';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';

/** The bout as it stands after each roll that the tray shows, with that roll. */
function shownRolls({ events, world }) {
  let bout = null;
  return events.flatMap((event) => {
    bout = boutAfter(bout, event);
    return bout?.rolls.at(-1) === event ? [{ bout, roll: event, world }] : [];
  });
}

const BATTLES = fc.sample(arbitraryBattle, { seed: 31, numRuns: 40 }).map((battle) => {
  const steps = stepsOf(battle);
  return { events: eventsOf(steps), world: steps.at(-1).battle.world };
});
const SHOWN = BATTLES.flatMap(shownRolls);
const THROWN = SHOWN.filter(({ roll }) => rollsDice(roll));
const facesIn = (steps) => steps.flatMap(({ throws }) => throws.flatMap(({ faces }) => faces)).sort();

test('every roll that needs a number is shown', () => {
  const shown = new Set(SHOWN.map(({ roll }) => roll));
  const needing = BATTLES.flatMap(({ events }) => events).filter(
    (event) => event.type === 'rolled' && event.threshold && rollsDice(event),
  );
  expect(needing.length).toBeGreaterThan(300);
  expect(needing.filter((roll) => !shown.has(roll))).toEqual([]);
});

test('the tray holds exactly the dice that were thrown', () => {
  for (const { bout, world } of THROWN)
    expect(facesIn(trayOf(bout, 'landed', world).steps)).toEqual(bout.rolls.flatMap(({ faces }) => faces).sort());
});

test('a falling die shows what it needs, and nothing says how it lands', () => {
  for (const { bout, roll, world } of THROWN.filter(({ roll }) => roll.threshold)) {
    const step = trayOf(bout, 'falling', world).steps.find(({ throws }) =>
      throws.some(({ mark }) => mark === 'falling'),
    );
    expect(step.need, roll.purpose).toMatch(/\d/);
    if (step.throws.length === 1 && bout.rolls.every(rollsDice)) expect(step.outcome).toBeUndefined();
  }
});

test('a crowded tray gives up its oldest dice, and keeps the newest and every total', () => {
  const burst = (id, count) => ({
    id,
    label: id,
    need: '4+',
    roller: 0,
    throws: Array.from({ length: count }, (_, place) => ({ faces: [place], sides: 6, mark: 'pass' })),
    outcome: { text: `${count} in all`, tone: 'harm' },
  });
  const few = [burst('Hit', 2), burst('Wound', 1)];
  expect(fitTray(few)).toEqual({ steps: few, small: false });

  const { steps, small } = fitTray([burst('Hit', 20), burst('Wound', 9), burst('Save', 4)]);
  expect(small).toBe(true);
  expect(facesIn(steps).length).toBeLessThan(16);
  expect(steps.map(({ throws, outcome }) => [throws.at(-1).faces[0], outcome.text])).toEqual([
    [19, '20 in all'],
    [8, '9 in all'],
    [3, '4 in all'],
  ]);
});
