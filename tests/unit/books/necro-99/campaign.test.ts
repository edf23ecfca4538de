import { expect, test } from 'vitest';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['necro-99'];
const rules = await campaignRules(books);

test.each(['burnt-to-death', 'blown-apart'])('one who ends %s is dead with no roll, and leaves no kit', (mark) => {
  const table = new Table({ books, rules }).maxOut();
  table.skirmish(['Vex', 'Pip'], table.ranks('reborn').slice(1, 2)).settle({ Pip: { state: 'out', marks: [mark] } });
  expect([table.who('Pip').fate, table.stash]).toEqual(['dead', []]);
});
