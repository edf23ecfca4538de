import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { cloneWorld } from '../../../src/battle/world';
import { deedsOf } from '../../../src/present/debrief/deeds';
import { downfallsTold } from '../../../src/present/debrief/fates';
import { boutAfter } from '../../../src/present/log/bout';
import { calloutOf } from '../../../src/present/log/callouts';
import { logLineOf } from '../../../src/present/log/eventLines';
import { phrased } from '../../../src/present/log/logLine';
import { trayOf } from '../../../src/present/log/tray';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const CAST = { Ann: { at: 'A1' }, Abe: { at: 'A3' }, Bob: { at: 'H1', w: 2 } };

/** What the end of the first round shows under a condition. */
function endOfRound(condition: string, faces: number[]) {
  const game = stage(openPlan(8, 3), CAST, { conditions: [condition], houseRules: { standAndFight: true } });
  game.pass('Ann Abe Bob', faces);
  const world = cloneWorld(game.start);
  const shown = { log: [], trays: [], callouts: [] };
  let bout = null;
  for (const event of game.events) {
    bout = boutAfter(bout, event);
    const [line, callout] = [logLineOf(event, world), calloutOf(event, [], world)];
    if (line) shown.log.push(phrased(world, line.words));
    if (callout) shown.callouts.push(callout);
    if (bout?.rolls.at(-1) === event) shown.trays.push(trayOf(bout, 'landed', world));
    applyEvent(world, event);
  }
  return { ...shown, world, titles: shown.trays.map(({ title }) => phrased(world, title)), game };
}

test('the roll for the dome is shown as nobody’s', () => {
  const { log, titles, trays, callouts } = endOfRound('collapsing-dome', [6, 1, 1, 1]);
  expect(log).toContain('Collapsing dome: the roof falls on a 6');
  expect(titles.slice(0, 2)).toEqual(['Collapsing dome: the roof falls on a 6', 'Ann is hit by falling masonry']);
  expect(trays[0].steps).toMatchObject([{ roller: undefined, outcome: { text: 'Falls' } }]);
  expect(callouts.map(({ text }) => text)).toEqual(['No wound', 'No wound', 'No wound']);
});

test('the log has every test against the fumes, and the tray only those that fail', () => {
  const { log, titles } = endOfRound('toxic-dump', [1, 1, 6]);
  expect(log.filter((line) => line.includes('breathes the fumes'))).toHaveLength(3);
  expect([...new Set(titles)]).toEqual(['Bob tests: Toxic fumes', 'Bob chokes on the fumes']);
});

test('a fighter who falls to the fumes is nobody’s take-down', () => {
  const { game, world } = endOfRound('toxic-dump', [1, 6, 6, 1, 1, 1]);
  const { deeds } = deedsOf(game.start, game.events);
  expect(downfallsTold(world, deeds[1]).map(({ text }) => text)).toEqual(['Round 1: felled by the fumes']);
  expect(deeds.flatMap(({ takeDowns }) => takeDowns)).toEqual([]);
});
