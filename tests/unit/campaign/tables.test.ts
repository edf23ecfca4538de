import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../../../src/campaign/checkCampaign';
import { spanOf } from '../../../src/campaign/tables/table';
import { openDice, scriptedDice } from '../../../src/rules/dice';
import { rollExpression } from '../../../src/rules/diceExpression';
import { CAMPAIGN_BOOKS, CORE_RULES, campaignRules } from '../../../src/ruleset/campaignRules';
import { Table } from '../support/campaign';

const everyBook = await campaignRules(CAMPAIGN_BOOKS.map(({ id }) => id));

/** Every total that the die can show, found by throwing every face. */
function totalsOf(die) {
  const [, count, sides] = /^(\d?)D(\d+)$/.exec(die);
  const shapes = sides === '66' ? [6, 6] : Array(Number(count || 1)).fill(Number(sides));
  const throws = shapes.reduce(
    (sofar, faces) => sofar.flatMap((thrown) => Array.from({ length: faces }, (_, face) => [...thrown, face + 1])),
    [[]],
  );
  return [...new Set(throws.map((faces) => rollExpression(die, openDice(scriptedDice(faces))).total))];
}

describe.each(Object.entries(everyBook.tables))('the %s table', (_, { die, rows }) => {
  test('gives each total of its die exactly one row, and has no row that cannot come up', () => {
    const covers = (row, total) => total >= spanOf(row).least && total <= spanOf(row).most;
    const totals = totalsOf(die);
    expect(totals.filter((total) => rows.filter((row) => covers(row, total)).length !== 1)).toEqual([]);
    expect(rows.filter((row) => !totals.some((total) => covers(row, total)))).toEqual([]);
    expect(rows.map((row) => spanOf(row).least)).toEqual(rows.map((row) => spanOf(row).least).sort((a, b) => a - b));
  });

  test('gives every row an effect, or says that nothing happens', () => {
    expect(rows.filter(({ nothing, effects }) => nothing === effects.length > 0)).toEqual([]);
  });
});

describe('running every row of the core book', () => {
  const withoutJournal = ({ journal, dice, nextId, ...rest }) => JSON.stringify(rest);
  /** These rows roll again, and may come to nothing, so they are tried until something changes. */
  const TRIES = 30;

  function attempt(id, row, seed) {
    const table = new Table().openMarket();
    const [find, member] = [table.territory('slag'), table.who('Vex')];
    if (/escape|blade/.test(id))
      Object.assign(member, { fate: 'captive', captivity: { by: 'reborn', since: 0, ransom: null, mine: null } });
    const scope = { gang: table.own.id, member: member.id, party: [member.id], territory: find, foe: 'reborn' };
    const effects = [{ do: 'row', table: id, total: spanOf(row).least }];
    table.campaign.choices.push({ id: 'c', day: 0, scope, prompt: '', options: [{ label: '', effects }] });
    const before = withoutJournal({ ...table.campaign, choices: [] });
    table.send({ type: 'choose', choice: 'c', option: 0 }, `${id} ${seed}`);
    const [changed, text] = [withoutJournal(table.campaign) !== before, table.text];
    while (table.choice) table.send({ type: 'choose', choice: table.choice.id }, 'any');
    checkCampaign(table);
    expect(text).not.toMatch(/[{}]|undefined|NaN/);
    return changed;
  }

  test.each(Object.entries(CORE_RULES.tables).filter(([id]) => !id.startsWith('skills-')))('%s', (id, { rows }) => {
    for (const row of rows) {
      const changes = Array.from({ length: row.nothing ? 1 : TRIES }).some((_, seed) => attempt(id, row, seed));
      expect([row.name, changes]).toEqual([row.name, !row.nothing]);
    }
  });
});

describe('the table engine', () => {
  test('rolls again for a row that is left out', () => {
    const table = new Table().run([{ do: 'roll', table: 'serious-injury', without: ['dead'] }], [4, 25]);
    expect(table.who('Vex').scars).toEqual(['chest-wound']);
  });

  test('holds a roll for the GM, who may roll again and then choose the row, all in the journal', () => {
    const table = new Table({ mode: 'gm' }).send({ type: 'holdRolls', on: true });
    table.run([{ do: 'roll', table: 'serious-injury' }], [3]);
    expect([table.who('Vex').fate, table.choice.held]).toEqual(['free', { table: 'serious-injury', total: 3 }]);
    table.pick('Roll again', [7]);
    expect(table.told[0]).toMatchObject({ ruling: true, text: expect.stringContaining('in place of 3') });
    table.send({ type: 'pickRow', choice: table.choice.id, total: 88 });
    expect(table.told[0]).toMatchObject({ ruling: true, text: expect.stringContaining('Impressive scars') });
    expect([table.who('Vex').fate, table.stats('Vex').ld, table.campaign.choices]).toEqual(['free', 9, []]);
  });

  test('lets the days go on while a choice waits, and drops it if its fighter dies', () => {
    const table = new Table({ mode: 'gm' }).row('advance', 12).send({ type: 'endDay' }).send({ type: 'endDay' });
    expect([table.campaign.day, table.choice.prompt]).toEqual([2, 'Which characteristic does Vex raise?']);
    expect(table.row('serious-injury', 1).campaign.choices).toEqual([]);
  });
});
