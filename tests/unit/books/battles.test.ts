// The quick form of `npm run soak:books`.
import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { proposalFor } from '../../../src/present/guide/proposals/proposalFor';
import { refitted, rulesUnder, termsUnder } from '../../../src/ruleset/books/inForce';
import { BATTLE_BOOKS, loadBooks } from '../../../src/ruleset/books/library';
import { SKIRMISH_TERMS } from '../../../src/ruleset/skirmish';
import { playOne } from '../../soak/books';
import { checkOdds } from '../../soak/trueOdds';
import { DOWN, kitFrom } from '../support/fighters';
import { openPlan } from '../support/plans';
import { commandFrom, stage } from '../support/stage';

const ids = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(ids);

test.each([...ids.map((id) => [[id]]), [ids]])(
  'a battle under %j stays sound, rolls as its odds say, verifies and is reported',
  (books) => expect(playOne('quick', books, 0.3, 1).chances).toBeGreaterThan(0),
);

test('with no book on, the terms say nothing of books', () => {
  expect(termsUnder({ ...SKIRMISH_TERMS, books: [] }, ['settlement-week'])).toStrictEqual(SKIRMISH_TERMS);
});

test('the computer defuses an enemy’s charge beside it', () => {
  const cast = {
    Ann: { at: 'C2', weapons: ['Detpack'] },
    Bob: { at: 'E2', bs: 0, ws: 1, i: 5 },
    Bea: { at: 'D3', body: DOWN },
  };
  const game = stage(openPlan(14, 5), cast, { books: ['malice'] });
  game.play('Ann shootAt 0 D2');
  game.play('Ann move A5');
  expect(chooseCommand('normal', game.table(), null)).toMatchObject({ ability: 'defusing' });
});

test('a GM’s weapon that is like one of Dark Millennium’s keeps that one’s figures', () => {
  const kit = kitFrom({ weapons: ['Multi-melta'], books: ['dark-millennium'] });
  const [own] = kit.weapons;
  const weapons = [own, { ...own, id: 'slagger', book: 'sump-trade', like: own.id }];
  const [first, second] = refitted({ ...kit, weapons }, rulesUnder(['dark-millennium'])).weapons;
  expect([second.saveMod, second.damage, second.range]).toEqual([first.saveMod, first.damage, first.range]);
});

test('a spray’s odds count a grenade that goes off on its neighbour', () => {
  const cast = {
    Ann: { at: 'A3', bs: 6, weapons: ['Autogun'] },
    Bob: { at: 'F3', t: 1, armour: 'Carapace armour', skills: ['Hard as Nails'] },
    Bea: { at: 'F4', w: 9, weapons: ['Plasma grenade'] },
  };
  const games = [cast, { ...cast, Bea: { at: 'F4', w: 9 } }].map((each) =>
    stage(openPlan(9, 5), each, { books: ['necro-99'] }),
  );
  const order = commandFrom(games[0].battle.world, 'Ann shoot Bob 0 spray');
  const [beside, alone] = games.map((game) => proposalFor(game.table(), order).offer.hurt);
  expect(beside - alone).toBeGreaterThan(0.03);
  expect(checkOdds(games[0].battle, order)).toBe(2);
});

test('the computer tears off a snare when it has no shot', () => {
  const cast = { Ann: { at: 'A1', weapons: ['Web pistol'] }, Bob: { at: 'H1', s: 5, weapons: ['Sword'] } };
  const game = stage(openPlan(9, 3), cast, { books: ['malice'] });
  game.play('Ann shoot Bob', [5, 4]);
  game.pass('Ann');
  expect(chooseCommand('normal', game.table(), null)).toMatchObject({ ability: 'malice-snared' });
});

test('the computer climbs to an enemy whom it cannot reach otherwise', () => {
  const cast = {
    Ann: { at: 'I1', ws: 6, i: 5, weapons: ['Power sword'], gear: ['Climbing gear'] },
    Bob: { at: 'A1^1', ws: 1 },
  };
  const game = stage(['..........', '========__'], cast, { books: ['malice'] });
  expect(chooseCommand('normal', game.table(), null)).toMatchObject({ ability: 'climbing-gear' });
});
