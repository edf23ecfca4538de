import { describe, expect, test } from 'vitest';
import { startBattle } from '../../../src/battle/battle';
import { cellNamed } from '../../../src/board/cellNames';
import { fightPlayer, positionIn, worldAt } from '../../../src/match/fairness/fight';
import { copyFor } from '../../../src/replay/copyFor';
import { readReplay, replayFile } from '../../../src/replay/file';
import { battleFrom, eventsOf, isOver, newRecord } from '../../../src/replay/record';
import { ruled } from '../../../src/replay/takeBack';
import { audit } from '../../../src/replay/verify';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { fighterFrom } from '../support/fighters';
import { levelFrom, openPlan } from '../support/plans';
import { recordOf, starterSetup } from '../support/records';
import { setupFrom } from '../support/stage';

const YARD = levelFrom([openPlan(10, 6)], [['A1', 'A2'], ['J1', 'J2'], ['A6'], ['J6']]);
const GUN = { weapons: ['Autogun'] };
const TITAN = { weapons: ['Boltgun'], bs: 6, ws: 8, s: 6, t: 10, w: 10, ld: 10 };
const PLACES = [0, 1, 2, 3, 4, 5];

const playerOf = (position, rest = {}) => fightPlayer({ ...position, standIn: 'rush', seed: 'own', ...rest });
const boutsOf = (position) => PLACES.map(playerOf(position).bout);
const begun = (setup, seed = 'live') => newRecord(setup, seed, startBattle(RULESET, setup, seededDice(seed)));
const expectVerified = (record) =>
  expect(audit(RULESET, readReplay(replayFile(record)))).toMatchObject({ obstacle: undefined, difference: undefined });

describe('a fight that is being set up', () => {
  test('gives the same battles whoever plays them, in whatever order, and others for another seed', () => {
    const position = { setup: starterSetup('normal') };
    const inOrder = [0, 1, 2].map(playerOf(position).bout);
    expect([2, 1, 0].map(playerOf(structuredClone(position)).bout).toReversed()).toEqual(inOrder);
    expect(playerOf(position, { seed: 'other' }).bout(0)).not.toEqual(inOrder[0]);
  });

  test('credits a team by its place, however the teams are numbered', () => {
    const setup = setupFrom(YARD, { Ann: GUN, Bob: TITAN, Cat: GUN, Dan: GUN }, { teams: [0, 3, 0, 2] });
    const bouts = boutsOf({ setup });
    expect(bouts.map(({ winner }) => winner)).toEqual(PLACES.map(() => 2));
    expect(bouts.flatMap(({ out }) => out[1])).toEqual([]);
    expect(bouts.flatMap(({ out }) => out[0])).toContain(0);
  });

  test('keeps its terms and its own AIs, and a sample is the battle that was counted', () => {
    const terms = { conditions: ['night'], roundLimit: 2, byHand: true, controllers: ['human', 'random'] };
    const player = playerOf({ setup: setupFrom(YARD, { Ann: GUN, Amy: GUN, Bob: GUN }, terms) });
    for (const place of PLACES) {
      const record = player.record(place);
      const { world } = battleFrom(record);
      expect(world).toMatchObject({ controller: ['rush', 'rush', 'random'], terms: { conditions: ['night'] } });
      expect(world.round).toBeLessThanOrEqual(2);
      expect(player.bout(place)).toMatchObject({ winner: world.result.winner, rounds: world.round });
      expectVerified(record);
    }
  });
});

describe('a battle on the desk', () => {
  const duel = (options = {}) => setupFrom(YARD, { Ann: GUN, Bob: GUN }, options);

  test('plays on with the rulings made, and leaves the live record as it was', () => {
    const start = begun(duel());
    const to = cellNamed(battleFrom(start).world.terrain, 'H4');
    const live = ruled(RULESET, start, [
      { type: 'addFighter', side: 1, to, recruit: fighterFrom('Big', TITAN) },
      { type: 'setTerrain', cells: [to - 3], piece: 'c' },
      { type: 'typeDice', on: true },
    ]);
    expect(live.entries).toHaveLength(4);
    const before = structuredClone(live);
    const position = positionIn(live);
    expect(boutsOf(position).map(({ winner }) => winner)).toEqual(PLACES.map(() => 1));
    const sample = playerOf(position).record(2);
    expect(sample.entries.slice(0, 4)).toEqual(live.entries);
    expectVerified(sample);
    expect(live).toEqual(before);
  });

  test("neither uses the battle's dice nor gives its seed to the players", () => {
    const live = recordOf({ seed: 'the live seed', commands: 20 });
    const position = positionIn(live);
    const bouts = boutsOf(position);
    expect(boutsOf(positionIn({ ...live, seed: 'another' }))).toEqual(bouts);
    expect(new Set(bouts.map(({ activations }) => activations)).size).toBeGreaterThan(1);
    expect(JSON.stringify(copyFor(playerOf(position).record(0), 'all').record)).not.toContain('the live seed');
  });

  test('starts from deployment with everyone where they stand', () => {
    const position = positionIn(begun(duel({ byHand: true })));
    expect(worldAt(position).deploying).toBe(0);
    const sample = playerOf(position).record(0);
    expect(isOver(sample)).toBe(true);
    expect(eventsOf(sample.entries).filter(({ type }) => type === 'placed')).toHaveLength(2);
    expectVerified(sample);
  });

  test('plays on from any moment of a battle that the GM has meddled with, even in mid-question', () => {
    const moments = [];
    recordOf({ meddling: 0.3, commands: 150 }, ({ world, pending }, record) => {
      if (!world.result) moments.push({ record, pending });
    });
    const picked = moments.filter((_, place) => place % 10 === 0);
    expect(picked.some(({ pending }) => pending)).toBe(true);
    for (const { record } of picked) expect(isOver(playerOf(positionIn(record)).record(0))).toBe(true);
  });

  test('is refused once it is over', () => {
    expect(() => positionIn(recordOf({ setup: duel({ controllers: ['rush', 'rush'] }) }))).toThrow('is over');
  });
});
