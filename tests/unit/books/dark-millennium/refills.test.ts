import { expect, test } from 'vitest';
import { createWorld } from '../../../../src/battle/world';
import { armsOf } from '../../../../src/content/arms';
import { reportOf } from '../../../../src/match/campaign/reporting';
import { resolve } from '../../../../src/match/campaign/resolving';
import { setupOf } from '../../../../src/match/campaign/staging';
import { eventsOf } from '../../../../src/replay/record';
import { campaignRules } from '../../../../src/ruleset/campaignRules';
import { Table } from '../../support/campaign';

const books = ['dark-millennium'];
const rules = await campaignRules(books);

function tableWith(fitting) {
  const table = new Table({ books, rules }).maxOut();
  table.who('Vex').sheet = { ...table.who('Vex').sheet, weapons: [{ name: 'Sword', with: [fitting] }] };
  return table;
}
const fight = (table) => table.skirmish(['Vex'], table.ranks('reborn').slice(1, 2));
const carries = (table, fitting) => JSON.stringify(table.who('Vex').sheet.weapons).includes(fitting);

test('blade venom is gone after its fifth dose, over any number of battles', () => {
  const table = tableWith('Blade venom');
  const lasts = (doses) =>
    carries(fight(table).settle({ Vex: { spent: Array(doses).fill('blade-venom-dose') } }), 'Blade venom');
  expect([3, 0, 1, 1].map(lasts)).toEqual([true, true, true, false]);
  expect(table.text).toContain('Used up: Blade venom.');
});

test('an exterminator is gone once it has been fired', () => {
  const table = tableWith('Exterminator');
  const setup = setupOf(fight(table), table.fight, true);
  const slot = armsOf(createWorld(setup).fighter[0]).findIndex(({ family }) => family === 'flame');
  const events = eventsOf(resolve(setup, '1').record.entries);
  const shot = { type: 'shotAt', fighter: 0, slot, cell: 0, cells: [] };
  const { emptied } = reportOf(setup, [...events, shot]).fighters[0];
  expect(carries(table.settle(), 'Exterminator')).toBe(true);
  expect(carries(fight(table).settle({ Vex: { emptied } }), 'Exterminator')).toBe(false);
});
