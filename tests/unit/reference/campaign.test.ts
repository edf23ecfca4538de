import { expect, test } from 'vitest';
import { JOBS } from '../../../src/campaign/days/jobs';
import { PLANS } from '../../../src/campaign/days/plans';
import { CAMPAIGN_BOOKS, campaignRules } from '../../../src/ruleset/campaignRules';
import { campaignLookUp } from '../../../src/ui/rules/campaignPart';
import { idOf } from '../../../src/ui/rules/content/section';

const lookUp = await campaignLookUp();
const rules = await campaignRules(CAMPAIGN_BOOKS.map(({ id }) => id));
const { sections } = lookUp('');
const passagesIn = (title) => sections.find((section) => section.title === title).passages;
const rowsIn = (title) => passagesIn(title).find(({ table }) => table).table.rows;

test('every table of every book is there, with its ruling, and its chances add up to a certainty', () => {
  for (const { name, die, rows, ruling } of Object.values(rules.tables)) {
    const title = `${name} (${die})`;
    const odds = rowsIn(title).map(([, chance]) => /\((\d+)\/(\d+)\)/.exec(chance).slice(1).map(Number));
    expect(odds, title).toHaveLength(rows.length);
    expect(odds.reduce((total, [ways]) => total + ways, 0)).toBe(odds[0][1]);
    expect(passagesIn(title).find(({ mark }) => mark === 'Ruling')?.text).toBe(ruling);
  }
  expect(new Set(sections.map(({ title }) => idOf(title))).size).toBe(sections.length);
});

test('two dice favour the middle of their table', () => {
  const chances = Object.fromEntries(rowsIn('Advance (2D6)'));
  expect([chances['11–12'], chances[7]]).toEqual(['8.3% (3/36)', '16.7% (6/36)']);
});

test('it lists every job, plan and territory, and shows no placeholder or link', () => {
  const firsts = sections.flatMap(({ passages }) =>
    passages.flatMap(({ table }) => table?.rows.map(([first]) => first)),
  );
  for (const { name } of [...Object.values(JOBS), ...Object.values(PLANS), ...rules.territories])
    expect(firsts).toContain(name);
  expect(JSON.stringify(sections)).not.toMatch(/\{\w+\}|\]\(|undefined/);
});

test('a search finds a row', () => {
  const found = lookUp('impressive scars').sections.find(({ title }) => title === 'Serious injury (D100)');
  expect(found.passages[0].table.rows.map((row) => row[2])).toEqual([expect.stringContaining('Impressive scars')]);
});
