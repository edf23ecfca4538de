import { expect, test } from 'vitest';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['dark-millennium'];
const rules = await campaignRules(books);

test.each([
  ['lost-to-the-warp', 'out'],
  ['daemon-possessed', 'standing'],
])('one who ends a campaign’s battle %s and %s is dead', (mark, state) => {
  const table = new Table({ books, rules }).maxOut();
  table.skirmish(['Vex', 'Pip'], table.ranks('reborn').slice(1, 2)).settle({ Pip: { state, marks: [mark] } });
  expect(table.who('Pip').fate).toBe('dead');
});
