// What the card, the threats and the debrief say must hold under a book as it does without one.
import { expect, test } from 'vitest';
import { shotAt, shotSituation } from '../../../src/battle/queries/shots';
import { Briefing } from '../../../src/orders/Briefing';
import { readPosts } from '../../../src/orders/reading/readPosts';
import { deedsOf } from '../../../src/present/debrief/deeds';
import { explain } from '../../../src/present/glossary';
import { explainFate } from '../../../src/present/glossary/rewording';
import { actionWords } from '../../../src/present/guide/actionWords';
import { hurtChance } from '../../../src/present/guide/odds/sheets';
import { prospectsOf } from '../../../src/present/guide/prospects';
import { ruledReading, storedReading } from '../../../src/present/reading';
import { Onslaught } from '../../../src/present/threat/Onslaught';
import { shotsOf, whyNotTry } from '../../../src/present/trials';
import { bookOf, loadBooks } from '../../../src/ruleset/books/library';
import { marketOf } from '../../../src/ruleset/books/market';
import { kitFrom } from '../support/fighters';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const [MALICE, DARK] = [['malice'], ['dark-millennium']];
await loadBooks([...MALICE, ...DARK]);

const field = (books, Ann, Bob) => stage(openPlan(20, 4), { Ann: { at: 'A1', ...Ann }, Bob }, { books });
const downfallsOf = ({ start, events }) => deedsOf(start, events).deeds[1].downfalls;

test('a death in a book’s fire goes to whoever lit it', () => {
  const game = field(DARK, { weapons: ['Flamer'] }, { at: 'D1', scores: { pool: 3 } });
  game.play('Ann shootAt D1', [1, 4]);
  game.pass('Ann', [1, 6]);
  expect(downfallsOf(game)).toMatchObject([{ how: 'fire', by: 0, weapon: 'Flamer' }]);
});

test('a death by a book’s drug goes to whoever gave it', () => {
  const game = field(MALICE, { weapons: ['Sedative gas grenade'] }, { at: 'F1' });
  game.play('Ann shootAt F1', [5, 4]);
  game.pass('Ann Bob', [6]);
  expect(downfallsOf(game)).toMatchObject([{ how: 'drugged', by: 0 }]);
});

test('the threats count a blow from reach, at the odds that its maker is offered', () => {
  const lungesFrom = (books, at) => {
    const table = field(books, { weapons: ['Spear'] }, { at, weapons: ['Sword'] }).table();
    const onslaught = new Onslaught(table, 1);
    const moves = onslaught.movesOf(0, onslaught.plightAt(table.world.position[1]));
    return { table, lunges: moves.filter(({ how }) => how === 'fight') };
  };
  expect([lungesFrom([], 'G1').lunges, lungesFrom(MALICE, 'H1').lunges]).toEqual([[], []]);
  const { table, lunges } = lungesFrom(MALICE, 'G1');
  const { offer } = [...prospectsOf(table).proposals.values()][0].find(({ label }) => label.startsWith('Reach'));
  expect(lunges[0].blow.hurt).toBeCloseTo(hurtChance(offer.sheet.corners[1].fates), 10);
  expect(lunges[0].blow.escapes.some(({ engaged }) => engaged)).toBe(false);
});

test.each([
  [{ weapons: ['Massive axe'] }, 0, 7],
  [{ weapons: ['Lasgun', 'Poleaxe'] }, 1, 6],
  [{ weapons: ['Brass knuckles'] }, 0, 3],
  [{ weapons: ['Brass knuckles'], skills: ['Lethal Weapon'] }, 0, 4],
])('under Malice the card of %j gives slot %i a Strength of %i', (ann, slot, strength) =>
  expect(ruledReading(field(MALICE, ann, { at: 'J1' }).table()).strength(0, slot)).toBe(strength),
);

test('Dark Millennium’s words speak of pools and of its own strides', () => {
  const game = field(DARK, { weapons: ['Shotgun'], armour: 'Mesh armour' }, { at: 'T1' });
  const { world } = game.battle;
  expect(actionWords(world, 'melee')[1]).toContain('12 cells');
  expect([world.terms.rules, []].map((rules) => explainFate('wounded', rules).title)).toEqual([
    'Loses wounds',
    'Loses a wound',
  ]);
  expect(ruledReading(game.table()).weapon(0, 0).text).toContain('rolls for damage D3 times');
  expect(storedReading(world).armour(0)?.text).toBe('2 points of armour, taken off each hit.');
});

test('a posted order walks as far as the book allows', () => {
  const forecast = (books) => {
    const game = field(books, { weapons: ['Lasgun'] }, { at: 'T1' });
    const { orders } = readPosts(game.battle.world, 'Ann: walk to G1, shoot Bob');
    const plan = new Briefing(orders, [], new Map()).forecast(game.table(), 0);
    return plan.refusal ?? plan.acts[0].text;
  };
  expect([forecast(DARK), forecast([])]).toEqual(['Walk to G1', 'G1 is too far for a walk.']);
});

test('a longer walk is not Hip Shooting', () => {
  const refusalWith = (skills) =>
    whyNotTry(shotsOf(kitFrom({ weapons: ['Lasgun'], skills }))[0], {
      range: 'short',
      moved: true,
      ran: true,
      books: DARK,
    });
  expect([[], ['Hip Shooting']].map(refusalWith)).toEqual(['Firing after a run takes Hip Shooting.', undefined]);
});

test('a rule rewords only what the glossary knows or the builder sells', () => {
  const names = Object.values(bookOf(DARK[0]).traits).flatMap(({ rewords = {} }) => Object.keys(rewords));
  expect(names).toContain('Walk');
  const sold = marketOf(DARK).ammo.map(({ name }) => name);
  expect(names.filter((name) => !explain(name) && !sold.includes(name))).toEqual([]);
});

test('Exotic Weaponry trains a character in another book’s exotic weapon', () => {
  const skill = 'Exotic Weaponry (Sonic Compound Bow)*2';
  const table = field([...DARK, ...MALICE], { weapons: ['Sonic compound bow'], skills: [skill] }, { at: 'H1' }).table();
  const { volley } = shotAt(table, 0, 1, shotSituation(table, 0, 1, { slot: 0, mode: 'single' }));
  expect(volley.aim.hit.modifiers).toContainEqual({ label: skill, value: 2 });
});
