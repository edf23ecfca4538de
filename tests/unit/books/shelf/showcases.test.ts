import { expect, test } from 'vitest';
import { checkSetup } from '../../../../src/battle/setup';
import { findNamed } from '../../../../src/content/names';
import { boutSetup } from '../../../../src/match/simulate';
import { BATTLE_BOOKS, bookOf, loadBooks } from '../../../../src/ruleset/books/library';
import { builtInLevels } from '../../../../src/ruleset/catalogue';
import { SHOWCASES } from '../../../../src/ui/title/showcases';

test.each(BATTLE_BOOKS)('$name has a showcase battle between two of its gangs, under it alone', async ({ id }) => {
  const { gangs, level } = SHOWCASES.find(({ book }) => book === id);
  await loadBooks([id]);
  const contenders = gangs.map((gang) => ({
    gang: findNamed(bookOf(id).gangs(), 'gang', gang).value,
    controller: 'normal',
  }));
  const setup = boutSetup({ contenders, levels: [findNamed(builtInLevels(), 'map', level).value.file], seed: '1' }, 0);
  checkSetup(setup);
  expect(setup.terms.books).toEqual([id]);
});
