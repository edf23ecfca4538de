import { describe, expect, test } from 'vitest';
import { fatigueOf } from '../../../../src/books/malice/fighting/fatigue';
import { damageBonus } from '../../../../src/books/malice/fighting/reach';
import { attackOdds } from '../../../../src/rules/attack/attackOdds';
import { planTest } from '../../../../src/rules/attack/planTest';
import { openDice, seededDice } from '../../../../src/rules/dice';
import { rollSequence } from '../../../../src/rules/sequence/rollSequence';
import { startOf } from '../../../../src/rules/steps/attack';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { fight, roll } from '../../support/attacks';
import { castWith } from '../../support/castWith';
import { combatantFrom, contextFrom } from '../../support/fighters';
import { expectToFollow } from '../../support/sampling';

await loadBooks(['malice', 'dark-millennium']);

const MALICE = ['malice'];
const SWORD = { weapons: ['Sword'] };
const duel = (ann = {}, bob = {}, books = MALICE) => fight({ ...ann, books }, { ...bob, books }, { books });
const blowsOf = (ann) => duel(ann).fight.flurries[0].strikes;
const strengthOf = (ann) => Number(/Strength (\d+)/.exec(blowsOf(ann)[0].wound.basis.label)[1]);
const diceOf = (ann) => duel(ann).fight.contest.pools[0].dice.value;
const TRAINED = { skills: ['Lethal Weapon'] };

describe('unarmed fighting', () => {
  test('untrained hands are weaker, and a hit that does no harm may still tire', () => {
    const { lines, bob } = roll(duel(), [4, 3, 4, 4]);
    expect(lines.slice(-2)).toEqual(['Ann wound [4] 5+: fail', 'Bob resist [4] ≤3: fail']);
    expect(fatigueOf(bob)).toBe(1);
  });

  test('fatigue costs WS, and more of it than Toughness is a knock-out', () => {
    const attack = duel({}, { body: { marks: ['fatigue-3'] } });
    expect(attack.fight.contest.pools[1].bonus.value).toBe(2);
    expect(roll(attack, [3, 3, 1, 6]).bob).toMatchObject({ state: 'out', marks: ['fatigue-4', 'knocked-out'] });
  });

  test('whoever bare hands take out is only knocked out, and whoever a knife takes out is not', () => {
    expect(roll(duel(), [4, 3, 6, 3]).bob).toMatchObject({ state: 'out', marks: ['knocked-out'] });
    expect(roll(duel({ weapons: ['Knife'] }), [4, 3, 6, 3]).bob).toMatchObject({ state: 'out', marks: [] });
  });

  test('Lethal Weapon is two weapons, or the second beside one that leaves a hand free', () => {
    expect([[], ['Sword'], ['Massive axe'], ['Shield']].map((weapons) => diceOf({ ...TRAINED, weapons }))).toEqual([
      2, 2, 1, 1,
    ]);
    expect(blowsOf({ ...TRAINED, ...SWORD }).map(({ cause, wound }) => [cause, wound.need, wound.reroll])).toEqual([
      ['Sword', 4, undefined],
      ['Bare hands', 4, 'Lethal Weapon'],
    ]);
  });

  test('pulled blows use no weapon, and are harder to shrug off', () => {
    const { lines } = roll(duel({ ...TRAINED, ...SWORD, tactic: 'pulled-blows' }), [4, 2, 3, 1, 1, 3]);
    expect(lines.at(-1)).toBe('Bob resist [3] ≤2: fail');
  });

  test('trained brass knuckles replace the bare-handed figures, and keep the re-roll', () => {
    const weapons = ['Brass knuckles'];
    expect([strengthOf({ weapons }), strengthOf({ ...TRAINED, weapons })]).toEqual([3, 4]);
    expect(blowsOf({ ...TRAINED, weapons }).map(({ wound }) => wound.reroll)).toEqual(['Lethal Weapon']);
  });

  test('gear parries, and is a second weapon only for the trained', () => {
    expect(duel({ weapons: ['Armoured gear'] }).fight.contest.pools[1].parriesAgainst).toBe(1);
    const weapons = ['Knife', 'Armoured gear'];
    expect([diceOf({ weapons }), diceOf({ ...TRAINED, weapons })]).toEqual([1, 2]);
  });

  test('the Ifrit needs no training', () => {
    expect([strengthOf({ weapons: ['Ifrit'] }), strengthOf({ ...TRAINED, weapons: ['Ifrit'] })]).toEqual([8, 8]);
  });
});

describe('two hands', () => {
  test('make Strength 3 add 5 to the book’s damage in place of 3, which is +1 Strength here', () => {
    expect([damageBonus(3, false), damageBonus(3, true)]).toEqual([3, 5]);
    expect([['Spear', 'Knife'], ['Spear'], ['Massive axe']].map((weapons) => strengthOf({ weapons }))).toEqual([
      3, 4, 7,
    ]);
    expect(strengthOf({ weapons: ['Spear'], s: 5 })).toBe(7);
  });

  test('add nothing to a creature’s own claws', () => {
    expect(strengthOf({ weapons: ['Claws'] })).toBe(3);
  });
});

describe('talents', () => {
  const RIPOSTE = { skills: ['Riposte'] };

  test('a riposte lands first, and one whom it fells scores no hits', () => {
    const { lines, ann, bob } = roll(duel({ weapons: ['Axe'] }, { ...RIPOSTE, ...SWORD }), [5, 5, 2, 5, 4, 6]);
    expect(lines).toContain('Ann clash: 3');
    expect(lines).toContain('Bob gambit [5] 5+: pass');
    expect([ann.state, bob.state]).toEqual(['out', 'standing']);
  });

  test('against a spear at 2 cells, a sword cannot riposte and a polearm can', () => {
    const spear = { weapons: ['Spear'], gap: 2 };
    const ripostes = (bob) =>
      roll(duel(spear, { ...RIPOSTE, i: 3, ...bob }), bob.dice)
        .lines.join()
        .includes('gambit');
    expect(ripostes({ ...SWORD, dice: [5, 2, 2] })).toBe(false);
    expect(ripostes({ weapons: ['Glaive'], skills: ['Riposte', 'Parry'], dice: [5, 2, 2, 1] })).toBe(true);
  });

  test('Devastating Assault adds a hit to a win, unless it was parried', () => {
    const assault = duel({ skills: ['Devastating Assault'], ...SWORD, tactic: 'devastating-assault' }, SWORD);
    const wounds = (dice) => roll(assault, dice).lines.filter((line) => line.includes('wound [')).length;
    expect(wounds([3, 3, 1, 1])).toBe(2);
    expect(wounds([5, 3, 3, 1])).toBe(1);
  });

  test.each([
    [{ skills: ['Resistance to Fear'] }, 'ld', ['fear', 'nerve'], 8],
    [{ skills: ['Resistance to Heat'] }, 'i', ['fire'], 4],
    [{ weapons: ['Axe-rake'] }, 'i', ['footing'], 4],
  ])('%j is +1 to its own tests alone', (spec, stat, threats, need) => {
    const needOf = (against) =>
      planTest(contextFrom({ books: MALICE }), combatantFrom({ ...spec, books: MALICE }), stat, against).need;
    for (const threat of threats) expect(needOf(threat)).toBe(need);
    expect(needOf('gas')).toBe(need - 1);
  });
});

test('a garrote is hard to land, and deadly once it holds', () => {
  const bonus = (marks) => duel({ weapons: ['Garrote'] }, { body: { marks } }).fight.contest.pools[0].bonus.value;
  expect([bonus([]), bonus(['held'])]).toEqual([2, 5]);
  expect(roll(duel({ weapons: ['Garrote'] }), [5, 3, 1]).bob.marks).toEqual(['held']);
});

describe.each([[MALICE], [['dark-millennium', 'malice']]])('under %j, the odds follow the dice', (books) => {
  test.each([
    ['fists', { a: 2 }, { w: 2, t: 2 }],
    ['a grapple', { s: 4, tactic: 'grapple' }, SWORD],
    ['a whip at 3 cells', { weapons: ['Neurowhip'], gap: 3 }, SWORD],
    [
      'an assault on a riposte',
      { weapons: ['Axe'], skills: ['Devastating Assault'], tactic: 'devastating-assault' },
      { ...SWORD, skills: ['Riposte'] },
    ],
  ])('for %s', (name, ann, bob) => {
    const attack = duel(ann, bob, books);
    const cast = castWith(openDice(seededDice(name)));
    const keyOf = ({ bodies }) => bodies.map(({ state, marks }) => [state, ...marks]).join('|');
    expectToFollow(
      Array.from({ length: 1500 }, () => keyOf(rollSequence(attack, startOf(attack), cast, () => {}))),
      attackOdds(attack).endings.map(({ end, chance }) => [keyOf(end), chance]),
    );
  });
});
