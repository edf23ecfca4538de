import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worldAfter } from '../../../src/battle/applyEvent';
import { createWorld } from '../../../src/battle/world';
import { luckOf, talliesOf } from '../../../src/present/debrief/luck';
import { castsOf, KINDS } from '../../../src/present/debrief/luck/casts';
import { overruled } from '../../../src/replay/overrule';
import { eventsOf as eventsIn } from '../../../src/replay/record';
import { sum } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle, eventsOf, stepsOf } from '../support/battles';
import { holding, yard } from '../support/proofs';
import { recordOf } from '../support/records';

/** Scripted dice stand in for the game's own. */
const castsIn = (game) => castsOf(game.start, game.events).map((cast) => ({ ...cast, source: 'seeded' }));
const luckIn = (game) => luckOf(game.battle.world, castsIn(game));
const talliesIn = (game) =>
  luckIn(game).sides.map(({ tallies }) =>
    tallies.map(({ kind, rolled, count, expected }) => `${kind} ${rolled}/${count} for ${expected.toFixed(3)}`),
  );
const facing = (ann, bob = {}, others = {}) =>
  yard({ Ann: { at: 'A3', ...holding('Lasgun'), ...ann }, Bob: { at: 'D3', ...bob }, ...others });

describe('with scripted dice', () => {
  test('each roll is set against its own chance, for the side that made it', () => {
    const game = facing({}, { armour: 'Mesh' });
    game.play('Ann shoot Bob', [6, 4, 1, 6, 1]);
    expect(talliesIn(game)).toEqual([
      ['hit 1/1 for 0.667', 'wound 1/1 for 0.500', 'ammo 0/1 for 0.833'],
      ['save 0/1 for 0.333', 'injury 0/1 for 0.667'],
    ]);
    const [ann, bob] = luckIn(game).sides;
    // Failing both is the worst of four results, and a tie counts half.
    expect([bob.unluckiest.chance, bob.rank]).toEqual([expect.closeTo(2 / 9, 12), expect.closeTo(1 / 9, 12)]);
    expect(bob.unluckiest.title).toBe('Bob, under fire from Ann');
    expect([ann.luckiest, bob.luckiest]).toEqual([undefined, undefined]);
  });

  test('a shot that needs a second die is one roll', () => {
    const game = facing({ bs: 1 }, { at: 'M3' });
    game.rule({ type: 'addModifier', fighter: 'Ann', modifier: { on: 'hit', label: 'Fog', value: -2 } });
    game.play('Ann shoot Bob', [6, 5, 1, 6]);
    expect(talliesIn(game)[0][0]).toBe('hit 1/1 for 0.083');
  });

  test('wounding a friend is bad luck', () => {
    const game = facing(holding('Frag grenade'), { at: 'M1' }, { Amy: { at: 'F2' } });
    game.play('Ann shootAt G3', [4, 3, 6, 1, 1, 1]);
    expect(talliesIn(game)[0]).toEqual(expect.arrayContaining(['amount 1/1 for 2.000', 'test 2/3 for 1.000']));
  });

  test('the verdict gives the chance of a gap so wide either way', () => {
    const game = facing({ a: 3, weapons: [] }, { at: 'B3', t: 9, w: 20 });
    game.play('Ann fight Bob', [6, 6, 6, 1, ...Array(9).fill(6)]);
    const casts = castsIn(game).filter(({ kind }) => kind === 'melee');
    expect(luckOf(game.battle.world, casts).verdict).toEqual({
      chance: expect.closeTo(2 / 6 ** 4, 12),
      headline: 'The dice heavily favoured Gang A',
      detail: 'The chance of dice at least this uneven, for any side, is about 1 in 650.',
    });
  });
});

describe('dice that somebody set are not luck', () => {
  const luckOfRecord = ({ setup, entries }) =>
    luckOf(worldAfter(setup, eventsIn(entries)), castsOf(createWorld(setup), eventsIn(entries)));

  test('when they are typed in', () => {
    const { casts, leftOut, sides } = luckOfRecord(recordOf({ seed: 'typed', meddling: 0.5, commands: 300 }));
    expect(leftOut).toBeGreaterThan(5);
    expect(new Set(casts.flatMap(({ rolls }) => rolls.map(({ source }) => source)))).toEqual(new Set(['seeded']));
    expect(sum(sides.map(({ rolls }) => rolls))).toBe(casts.length);
  });

  test('when they are overridden', () => {
    const record = recordOf({ commands: 60 });
    const event = eventsIn(record.entries).findIndex(({ purpose }) => purpose === 'hit');
    const { casts, leftOut } = luckOfRecord(overruled(RULESET, record, { event, faces: [1] }, () => null));
    expect(leftOut).toBe(1);
    expect(casts.flatMap(({ rolls }) => rolls.map(({ source }) => source))).not.toContain('typed');
  });

  test('when they are scripted', () => {
    const game = facing({});
    game.play('Ann shoot Bob', [5, 6, 6]);
    const { sides, verdict } = luckOf(game.battle.world, castsOf(game.start, game.events));
    expect([sides.flatMap(({ tallies }) => tallies), verdict.headline]).toEqual([[], 'The dice took no side']);
  });
});

describe('over many battles', () => {
  const BATTLES = fc.sample(arbitraryBattle, { seed: 8, numRuns: 300 }).map((battle, place) => {
    const sides = battle.setup.sides.map((side) => ({ ...side, controller: 'random' }));
    const setup = { ...battle.setup, sides };
    const events = eventsOf(stepsOf({ setup, seed: `luck ${place}` }));
    return { world: worldAfter(setup, events), casts: castsOf(createWorld(setup), events) };
  });

  test.each(Object.keys(KINDS))('%s rolls come to what was expected', (kind) => {
    const all = BATTLES.flatMap(({ casts }) => casts.filter((cast) => cast.kind === kind));
    expect(all.length).toBeGreaterThan(80);
    // Long and short odds are also taken alone, so that opposite errors cannot cancel.
    for (const some of [
      all,
      all.filter(({ expected }) => expected < 0.2),
      all.filter(({ expected }) => expected > 0.6),
    ])
      expect(Math.abs(talliesOf(some)[0]?.deviations ?? 0)).toBeLessThan(3.3);
  });

  test("a side's luck averages zero", () => {
    const gains = BATTLES.flatMap(({ world, casts }) =>
      luckOf(world, casts).sides.map(({ course }) => course.at(-1)?.gain ?? 0),
    );
    const error = Math.sqrt(sum(gains.map((gain) => gain * gain))) / gains.length;
    expect(error).toBeLessThan(0.15);
    expect(Math.abs(sum(gains) / gains.length)).toBeLessThan(3 * error);
  });

  test('a lean said to come one time in ten comes no more often, and ranks are spread evenly', () => {
    const lucks = BATTLES.map(({ world, casts }) => luckOf(world, casts));
    const share = (items, passes) => items.filter(passes).length / items.length;
    const rare = share(lucks, ({ verdict }) => verdict.chance <= 0.1);
    expect(rare).toBeGreaterThan(0.04);
    expect(rare).toBeLessThan(0.13);
    const ranks = lucks.flatMap(({ sides }) => sides.map(({ rank }) => rank));
    for (const limit of [0.1, 0.5, 0.9]) expect(share(ranks, (rank) => rank < limit)).toBeCloseTo(limit, 1);
  });
});
