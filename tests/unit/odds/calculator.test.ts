import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { footingsOf } from '../../../src/battle/queries/fights';
import { PLAIN_FIGHTER } from '../../../src/gang/prices';
import { showingOf } from '../../../src/present/compareWeapons';
import { planWhatIf } from '../../../src/present/oddsCase';
import { summariseOdds } from '../../../src/present/whatIf';
import { percent } from '../../../src/present/wording';
import { pack } from '../../../src/storage/packing';
import { oddsAddress, readLink } from '../../../src/ui/odds/model/link';
import { duellistOf, openingMatchup, readMatchup, swapped } from '../../../src/ui/odds/model/matchup';
import { harmsOf, planOf, plightsOf } from '../../../src/ui/odds/model/plan';
import { hire } from '../gang/hiring';
import { yard } from '../support/proofs';

const { livery } = openingMatchup().attacker;
const duellist = (name, { harm, plight, grip, ...sheet } = {}) => ({
  fighter: { name, ...sheet, stats: { ...PLAIN_FIGHTER.stats, ...sheet.stats } },
  ...{ livery, harm, plight, grip },
});
const matchupOf = (ann, bob = {}, situation = {}, way = '') =>
  readMatchup({ attacker: duellist('Ann', ann), target: duellist('Bob', bob), situation, way });

function showing(...given) {
  const { chosen, target, terms } = planOf(matchupOf(...given));
  expect(chosen.refusal).toBeUndefined();
  return showingOf(chosen, target, terms);
}
const needs = (...given) => showing(...given).sheet.steps.map(({ need }) => need);
const scores = (ann, bob, situation) =>
  showing(ann, bob, { range: 'melee', ...situation }).sheet.corners.map(({ bonusTotal }) => bonusTotal);
const refusalOf = (...given) => planOf(matchupOf(...given)).chosen.refusal;
const LASGUN = { weapons: ['Lasgun'] };

test('every reference case has the same odds as on the command line', () => {
  const lines = readFileSync('tests/fixtures/odds.jsonl', 'utf8').trim().split('\n');
  expect(lines).toHaveLength(40);
  for (const { case: given, odds } of lines.map((line) => JSON.parse(line))) {
    const { kind, weapon: _, mode, moved, highGround, ...same } = given.attack;
    const situation =
      kind === 'melee'
        ? { ...same, range: 'melee', higher: highGround ? 'attacker' : 'neither' }
        : { ...same, pace: moved ? 'walked' : 'still' };
    const { fates, risk } = showing(given.attacker, given.target, situation, `0 ${mode}`);
    for (const fate of Object.keys(odds.target)) expect(fates[fate]).toBeCloseTo(odds.target[fate], 9);
    expect(risk).toBeCloseTo(odds.ammoFails ?? odds.attacker.down + odds.attacker.outOfAction, 9);
  }
});

describe('a shot', () => {
  test.each([
    ['in the open', LASGUN, {}, {}, ['3+', '4+', '']],
    ['from watch', LASGUN, {}, { pace: 'watch' }, ['4+', '4+', '']],
    ['on overwatch, which ignores cover', LASGUN, {}, { pace: 'overwatch', cover: 'heavy' }, ['6+', '4+', '']],
    ['from the hip', { ...LASGUN, skills: ['Hip Shooting'] }, {}, { pace: 'ran' }, ['4+', '4+', '']],
    ['through smoke', { ...LASGUN, gear: ['Photo-visor'] }, {}, { smoke: true }, ['4+', '4+', '']],
    ["with the GM's modifier", LASGUN, {}, { modifier: -2 }, ['5+', '4+', '']],
    ['with a flesh wound', { ...LASGUN, harm: 1 }, {}, {}, ['4+', '4+', '']],
    ['by a dazzled fighter', { ...LASGUN, plight: 'dazzled' }, {}, {}, ['5+', '4+', '']],
    ['at a sprinter', LASGUN, { plight: 'sprinting' }, {}, ['4+', '4+', '']],
    ['at one who hides in cover', LASGUN, { plight: 'hiding' }, { cover: 'light' }, ['3+', '4+', '5+']],
  ])('%s', (_, ann, bob, situation, expected) => expect(needs(ann, bob, situation)).toEqual(expected));

  test('ends by the wounds that are left, the house rules and the drop', () => {
    const tough = { stats: { w: 2 } };
    expect(showing(LASGUN, tough).takeDown).toBe(0);
    expect(showing(LASGUN, { ...tough, harm: 1 }).takeDown).toBeCloseTo((4 / 6) * (3 / 6) * (5 / 6), 12);
    expect(showing(LASGUN, {}, { extra: true }).fates.outOfAction).toBeCloseTo((4 / 6) * (3 / 6), 12);
    for (const weapons of [['Shotgun'], ['Frag grenade']]) {
      const [level, edge] = [0, 'pit'].map((drop) => showing({ weapons }, {}, { drop }).fates.outOfAction);
      expect(edge).toBeGreaterThan(level);
    }
  });

  test.each([
    [{ weapons: ['Heavy stubber'] }, { pace: 'walked' }, 'It cannot be fired after moving.'],
    [{ weapons: ['Flamer'] }, { range: 'long' }, 'It does not reach long range.'],
    [{ weapons: ['Flamer'] }, { pace: 'watch' }, 'It is too slow to fire as a reaction.'],
    [LASGUN, { pace: 'ran' }, 'Firing after a run takes Hip Shooting.'],
    [LASGUN, { smoke: true }, 'The attacker has nothing that sees through smoke.'],
    [{ ...LASGUN, plight: 'webbed' }, {}, 'A fighter who is webbed cannot attack.'],
    [{ ...LASGUN, plight: 'down' }, {}, 'A fighter who is Down cannot attack.'],
  ])('that a battle would refuse says why: %j %j', (ann, situation, why) =>
    expect(refusalOf(ann, {}, situation)).toBe(why),
  );

  test('can be made with each load and mode, and falls back on the first that is allowed', () => {
    const weapons = ['Heavy stubber', { name: 'Lasgun', with: ['Hot-shot power pack'] }];
    const { trials, chosen } = planOf(matchupOf({ weapons }, {}, { pace: 'overwatch' }, 'gone'));
    expect(trials.map(({ name }) => name)).toEqual(['Heavy stubber', 'Lasgun', 'Lasgun (hot-shot power pack)']);
    expect(chosen).toBe(trials[0]);
    expect(planOf(matchupOf({ weapons }, {}, { pace: 'walked' })).chosen.name).toBe('Lasgun');
  });
});

describe('a fight', () => {
  test.each([
    [{}, [3, 3]],
    [{ charging: true, firedOverwatch: true }, [4, 2]],
    [{ firedOverwatch: true }, [3, 3]],
    [{ higher: 'target', obstacle: true }, [2, 4]],
    [{ onTarget: 2, modifier: 2 }, [5, 2]],
  ])('with %j adds %j to the dice', (situation, expected) => expect(scores({}, {}, situation)).toEqual(expected));

  test('counts a crowd as the board does', () => {
    const { battle } = yard({ Ann: { at: 'C3' }, Bob: { at: 'D3' }, Amy: { at: 'E3' } });
    const [ann, bob] = ['Ann', 'Bob'].map((wanted) => battle.world.fighter.findIndex(({ name }) => name === wanted));
    const crowd = (footings) =>
      footings.map(({ outnumberedBy, engagedElsewhere }) => [outnumberedBy, engagedElsewhere]);
    const { footings } = planOf(matchupOf({}, {}, { range: 'melee', onTarget: 2 })).terms;
    expect(crowd(footings)).toEqual(crowd(footingsOf(battle.world, ann, bob, {})));
    expect(crowd(footings)[1]).toEqual([2, true]);
  });

  test('is met with whatever the target has in hand', () => {
    const blows = (grip) => showing({}, { weapons: ['Sword'], grip }, { range: 'melee' }).sheet.corners[1].blows;
    expect([0, 1].map((grip) => blows(grip)[0].weapon)).toEqual(['Sword', 'Bare hands']);
  });

  test('with no charge is the same from either side', () => {
    const matchup = matchupOf(
      { weapons: ['Axe'], stats: { a: 2 } },
      { weapons: ['Sword'], harm: 1 },
      { range: 'melee', higher: 'target', onAttacker: 2 },
    );
    const [there, back] = [matchup, swapped(matchup)]
      .map(planOf)
      .map((plan) => showingOf(plan.chosen, plan.target, plan.terms));
    expect([back.takeDown, back.risk]).toEqual([expect.closeTo(there.risk, 12), expect.closeTo(there.takeDown, 12)]);
  });
});

describe('a link', () => {
  test('brings back the same matchup, and leaves out the story on a sheet', async () => {
    const { attacker, ...rest } = matchupOf({ ...LASGUN, notes: ['A spy'], bio: { Background: 'A spy' } });
    const matchup = { ...rest, attacker: duellistOf(attacker.fighter, livery) };
    const read = await readLink((await oddsAddress(matchup)).replace('#/odds/', ''));
    expect(read).toEqual(matchup);
    expect(JSON.stringify(read)).not.toContain('spy');
  });

  test('that cannot be read says why', async () => {
    const whole = openingMatchup();
    const faults = [
      [(await pack(whole)).slice(0, 200), 'cut short or damaged'],
      [
        await pack({ ...whole, target: duellist('Bob', { weapons: ['Lasgnu'] }) }),
        'target: weapons: there is no weapon called "Lasgnu"',
      ],
      [await pack({ ...whole, situation: { modifier: 9 } }), 'situation.modifier: is over the limit of 6'],
      ['A'.repeat(50_000), 'holds 40000 characters at most'],
    ];
    for (const [packed, why] of faults) await expect(readLink(packed)).rejects.toThrow(why);
  });
});

test('a finer percentage still never rounds to nothing or to a certainty', () => {
  const chances = [0, 0.0004, 1 / 3, 0.9996, 1];
  expect(chances.map((chance) => percent(chance, 1))).toEqual(['0.0%', '<0.1%', '33.3%', '>99.9%', '100.0%']);
  expect(chances.map((chance) => percent(chance))).toEqual(['0%', '<1%', '33%', '>99%', '100%']);
});

describe('creatures', () => {
  const of = (name, changes) => duellistOf(hire(name, changes), livery);
  const planFor = (attacker, target, situation = {}) => planOf(readMatchup({ attacker, target, situation }));
  const shown = ({ chosen, target, terms }) => showingOf(chosen, target, terms);
  const GANGER = of('ganger', LASGUN);

  test('a monster has no flesh wounds, and is never Down', () => {
    const plan = planFor(GANGER, of('plague-zombie'));
    expect(harmsOf(plan.target).map(({ wounds }) => wounds)).toEqual([3, 2, 1]);
    expect(plightsOf(plan.target)).not.toContain('down');
    const { fates } = shown(planFor(GANGER, of('wolf-spider')));
    expect([fates.down, fates.fleshWound]).toEqual([0, 0]);
    expect(fates.outOfAction).toBeGreaterThan(0);
  });

  test('a vehicle and a ripperjack start no fight, and none starts with a ripperjack', () => {
    const refusal = (attacker, target) => planFor(attacker, target, { range: 'melee' }).chosen.refusal;
    expect(refusal(of('truck'), GANGER)).toMatch(/It rams/);
    expect(refusal(of('ripperjack'), GANGER)).toMatch(/never fights/);
    expect(refusal(GANGER, of('ripperjack'))).toMatch(/must be shot/);
    expect(refusal(GANGER, of('truck'))).toBeUndefined();
  });

  test('a mounted gun is fired at a ganger’s BS, and a speeding bike is hit at −2', () => {
    const need = (attacker, target) => shown(planFor(attacker, target)).sheet.steps[0].need;
    const gun = { weapons: [{ name: 'Lasgun', with: ['Vehicle weapon mount'] }] };
    expect(need(of('open-topped-truck', gun), of('bike'))).toBe('3+');
    expect(need(GANGER, { ...of('bike'), plight: 'speeding' })).toBe('5+');
  });

  test('a screech always catches its victim, and wounds Leadership 6 on a 3+', () => {
    expect(shown(planFor(of('screeching-beast'), GANGER)).fates.unhurt).toBeCloseTo(1 / 3);
  });

  test('a case may name profiles, and a ram in it has the calculator’s odds', () => {
    const attack = { kind: 'shoot', weapon: 'Ram', range: 'short', moved: true };
    const { target } = summariseOdds(
      planWhatIf({ attacker: { profile: 'Truck' }, target: { profile: 'Ganger' }, attack }),
    );
    expect(target).toEqual(shown(planFor(of('truck'), GANGER, { pace: 'walked' })).fates);
    expect(target.outOfAction).toBeGreaterThan(0);
  });
});
