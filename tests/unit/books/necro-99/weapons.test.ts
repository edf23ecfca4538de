import { describe, expect, test } from 'vitest';
import { sprayOptions } from '../../../../src/ai/options/sprays';
import { overwatchChoices } from '../../../../src/battle/queries/charges';
import { isSilent, maxRangeOf } from '../../../../src/battle/queries/guns';
import { armsOf } from '../../../../src/content/arms';
import { weaponSchema } from '../../../../src/content/items';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { shotProposals } from '../../../../src/present/guide/proposals/shotProposals';
import { qualityNames } from '../../../../src/present/qualities';
import { fireModesOf } from '../../../../src/rules/attack/fireModes';
import { refitted, rulesUnder } from '../../../../src/ruleset/books/inForce';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { ARMOURY } from '../../../../src/ruleset/ruleset';
import { roll } from '../../support/attacks';
import { combatantFrom, kitFrom } from '../../support/fighters';
import { about } from '../../support/lines';
import { chanceThat } from '../../support/proofs';
import { books, field, idOf, marksOf, necroShot } from './field';

const armsWith = (...weapons) => armsOf(combatantFrom({ books, weapons }).kit);
const needOf = (weapon, how) => necroShot(weapon, how).volley.aim.hit.need;

describe('qualities', () => {
  test.each([
    ['Autopistol', 'Quick to aim, Automatic'],
    ['Hand cannon', 'Slow, Thunderous'],
    ['Plasma gun', 'Dangerous, Slow'],
    ['Meltagun', 'Ignore Cover, Slow'],
    ['Needle rifle', 'Toxic dart, Silent'],
    ['Heavy flamer', 'Cone 6, Torrent, Bulky, Incendiary, Cumbersome, Template, Ignore Cover, Thunderous'],
    ['Frag grenade', 'Blast 1.5, Explosive, Small blast, Scatters, Run-up, Ignore Cover'],
    ['Lasgun', 'Rapid fire'],
  ])('%s has %s', (weapon, names) => {
    expect(qualityNames(armsWith(weapon)[0]).split(', ').sort()).toEqual(names.split(', ').sort());
  });

  test('go by each load’s own figures', () => {
    const [bolter, plasma] = armsWith('Combi-plasma');
    expect([bolter, plasma].map(({ traits }) => traits.toSorted())).toEqual([
      ['thunderous'],
      ['dangerous', 'slow-firing'],
    ]);
    expect([bolter, plasma].map(fireModesOf)).toEqual([['single', 'rapid'], ['single']]);
  });

  test('are given to a weapon that the armoury lacks', () => {
    const mortar = {
      id: 'm',
      name: 'Mortar',
      book: 'gm',
      cost: 1,
      hands: 2,
      kind: 'heavy',
      family: 'cannon',
      strength: 5,
    };
    const weapons = [weaponSchema.parse({ ...mortar, template: { shape: 'blast', size: 3 } })];
    const [refit] = refitted({ ...kitFrom({}), weapons }, rulesUnder(books)).weapons;
    expect(refit.template.size).toBe(2.5);
    expect(refit.traits).toEqual(expect.arrayContaining(['hi-ex', 'thunderous', 'cumbersome', 'ignore-cover']));
  });

  test('leave every weapon one that a saved battle can hold', () => {
    const { weapons } = refitted({ ...kitFrom({}), weapons: ARMOURY.weapons }, rulesUnder(books));
    for (const weapon of weapons) expect(weaponSchema.parse(weapon)).toEqual(weapon);
  });

  test('Spreading shot hits within twice the die', () => {
    const far = (cells) => needOf('Shotgun', { range: 'long', cells });
    expect([far(10), far(12), far(13)]).toEqual([5, 6, 8]);
  });

  test('Ignore Cover leaves only light cover', () => {
    expect(necroShot('Meltagun', { cover: 2 }).volley.strike.save.modifiers[0].label).toBe('Light cover');
  });

  test('Silent raises no alarm, and Slow cannot fire at a charger', () => {
    const game = field({ Ann: { at: 'A1', weapons: ['Needle rifle'] }, Bob: { at: 'B1', weapons: ['Plasma gun'] } });
    expect([0, idOf(game, 'Bob')].map((id) => isSilent(game.table(), id, 0))).toEqual([true, false]);
    expect([0, idOf(game, 'Bob')].map((id) => overwatchChoices(game.table(), id))).toEqual([[null, 0], [null]]);
  });
});

describe('types', () => {
  test('a pistol has +1 from watch and at a charger, on top of Fast Shot', () => {
    expect([needOf('Stub pistol', { reaction: 'watch' }), needOf('Stub carbine', { reaction: 'watch' })]).toEqual([
      4, 5,
    ]);
    expect(needOf('Stub pistol', { reaction: 'charge' })).toBe(5);
    expect(needOf('Stub pistol', { reaction: 'charge', ann: { skills: ['Fast Shot'] } })).toBe(4);
  });

  test('a heavy weapon wants Strength 4, and its bearer neither charges nor fires it after moving', () => {
    expect([3, 4].map((s) => needOf('Lascannon', { ann: { s } }))).toEqual([5, 4]);
    const game = field({ Ann: { at: 'A1', weapons: ['Heavy flamer'] }, Bob: { at: 'E1' } });
    expect(game.refusal('Ann charge Bob D1')).toBe('Ann is carrying a heavy weapon, and cannot charge.');
    game.play('Ann move B1');
    expect(game.refusal('Ann shootAt E1')).toBe('The heavy flamer cannot be fired after moving.');
  });

  test.each([
    ['D1', 10],
    ['E1', 15],
  ])('after a walk to %s, a grenade flies %i cells', (cell, reach) => {
    const game = field({ Ann: { at: 'A1', s: 5, weapons: ['Frag grenade'] } });
    game.play(`Ann move ${cell}`);
    expect(maxRangeOf(game.table(), 0, 0)).toBe(reach);
  });

  test('getting up is no run-up', () => {
    const game = field({
      Ann: { at: 'A1' },
      Bob: { at: 'K1', weapons: ['Frag grenade'], body: { marks: ['pinned'] } },
    });
    game.pass('Ann');
    expect(maxRangeOf(game.table(), idOf(game, 'Bob'), 0)).toBe(10);
  });

  test('a throw rolls no more hits than its thrower’s Strength', () => {
    const game = field({ Ann: { at: 'A1', s: 2, weapons: ['Frag grenade'] }, Bob: { at: 'F1' } });
    expect(game.play('Ann shootAt F1', [5, 3, 1, 1])).toContain('Ann hits [3]: 2');
  });
});

describe('a spray', () => {
  const crowd = (abe = 'N7') =>
    field({
      Ann: { at: 'A3', weapons: ['Autogun'] },
      Abe: { at: abe },
      Bob: { at: 'H3' },
      Bea: { at: 'H5' },
      Bix: { at: 'H6' },
      Bud: { at: 'J3' },
    });

  test('falls on everyone within 2 cells of its target or in the way, and re-rolls each miss', () => {
    const lines = crowd('D3').play('Ann shoot Bob spray', Array(8).fill(1));
    expect(about(lines, 'shoots').map((line) => line.split(/[ :]/)[2])).toEqual(['Bob', 'Abe', 'Bea', 'Bud']);
  });

  test('shows each victim’s odds, and warns of friends', () => {
    const game = crowd('D3');
    const { offer } = shotProposals(game.table(), 0, idOf(game, 'Bob')).find(({ label }) => label === 'Autogun, spray');
    expect(offer.casualties.map(({ friend }) => friend)).toEqual([false, true, false, false]);
    expect(offer.casualties[1].hurt).toBeCloseTo((1 - 1 / 9) / 2, 12);
  });

  test('is worth less to the computer with a friend in the way', () => {
    const best = (game) => sprayOptions(game.table(), 0).find(({ order }) => order.target === idOf(game, 'Bob')).score;
    expect(best(crowd('D3'))).toBeLessThan(best(crowd()) - 0.2);
  });

  test('is not for a watch, or a gun that is not Automatic', () => {
    expect(crowd().refusal('Ann watch spray')).toBe('A watcher cannot spray.');
    expect(fireModesOf(armsWith('Lasgun')[0])).not.toContain('spray');
  });
});

describe('a Dangerous weapon', () => {
  const attack = necroShot('Plasma pistol');

  test('holds on a 4, and then makes its ammo roll', () => {
    expect(roll(attack, [6, 1, 4, 4]).lines.slice(-2)).toEqual(['Ann test [4] 4+: pass', 'Ann ammo [4] 4+: pass']);
  });

  test('kills its user on a Boom!', () => {
    expect(roll(attack, [6, 1, 3, 1]).ann).toMatchObject({ state: 'out', marks: ['blown-apart'] });
  });

  test('is ruined by a Backblast, which hits at −1 Strength with no armour', () => {
    const { lines, end } = roll(
      necroShot('Plasma pistol', { ann: { t: 6, armour: 'Carapace armour' } }),
      [6, 1, 3, 2, 4, 1],
    );
    expect(lines.slice(-3, -1)).toEqual(['Ann wound [4] 4+: pass', 'Ann save 7+: fail']);
    expect(end.jammed[0]).toBe(true);
  });

  test('pins its user with a shock, which ends the activation', () => {
    const game = field({ Ann: { at: 'A1', weapons: ['Plasma pistol'] }, Bob: { at: 'F1' } });
    expect(game.play('Ann shoot Bob', [6, 1, 1, 5, 6])).toContain('Ann is done');
    expect(marksOf(game, 'Ann')).toEqual(['pinned']);
  });

  test('is as dangerous where ammunition is counted, with no ammo roll', async () => {
    const both = ['necro-99', 'dark-millennium'];
    await loadBooks(both);
    const counted = necroShot('Plasma pistol', { books: both, ann: { books: both }, bob: { books: both } });
    expect(counted.parties[0].ammo).toBeUndefined();
    expect(chanceThat(counted, ({ bodies }) => bodies[0].marks.includes('blown-apart'))).toBeCloseTo(1 / 72, 12);
  });

  test('is risked for each pistol of a pair', () => {
    const game = field({
      Ann: { at: 'C5', weapons: ['Laspistol', 'Plasma pistol'], skills: ['Gunslinger'] },
      Bob: { at: 'G5' },
    });
    const { offer } = shotProposals(game.table(), 0, idOf(game, 'Bob')).find(
      ({ offer }) => offer?.order.mode === 'paired',
    );
    expect(offer.order.slot).toBe(0);
    expect(offer.sheet.reasons).toContainEqual(expect.objectContaining({ label: 'Shocked', value: '4%' }));
  });

  test('has its risks in the odds', () => {
    expect(chanceThat(attack, ({ bodies }) => bodies[0].marks.includes('blown-apart'))).toBeCloseTo(1 / 72, 12);
    expect(strikeSheet(attack).reasons.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Boom!', 'Backblast', 'Shocked']),
    );
  });

  test('sets off its own blast on a Boom!', () => {
    const game = field({ Ann: { at: 'A1', s: 4, weapons: ['Heavy plasma gun'] }, Abe: { at: 'B1' } });
    const lines = game.play('Ann shootAt K1', [6, 1, 1, 1]);
    expect(about(lines, 'accident', 'caught')).toEqual([
      "Ann's Heavy plasma gun bursts at A1: accident",
      'Abe is caught: Heavy plasma gun',
    ]);
  });
});
