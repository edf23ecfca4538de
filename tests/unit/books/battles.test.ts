// The quick form of `npm run soak:books`.
import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { refitted, rulesUnder, termsUnder } from '../../../src/ruleset/books/inForce';
import { BATTLE_BOOKS, loadBooks } from '../../../src/ruleset/books/library';
import { SKIRMISH_TERMS } from '../../../src/ruleset/skirmish';
import { playOne } from '../../soak/books';
import { DOWN, kitFrom } from '../support/fighters';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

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
