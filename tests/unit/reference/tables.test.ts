import { describe, expect, test } from 'vitest';
import page from '../../../docs/rules.md';
import { idOf } from '../../../src/ui/rules/content/section';
import { SECTIONS } from '../../../src/ui/rules/content/sections';
import { ENGINE_TABLES } from '../../../src/ui/rules/tables/engineTables';

const TABLES = page.flatMap(({ passages }) => passages.flatMap(({ table }) => table ?? []));
const COPIES = TABLES.filter(({ name }) => name);

describe('docs/rules.md', () => {
  test.each(COPIES)("has the engine's $name table, as `npm run rules` writes it", ({ name, head, rows }) => {
    expect({ head, rows }).toEqual(ENGINE_TABLES[name]());
  });

  test('has every table that the engine builds', () => {
    expect(COPIES.map(({ name }) => name).sort()).toEqual(Object.keys(ENGINE_TABLES).sort());
  });

  test('has no figure in a table that is typed by hand', () => {
    const cells = TABLES.filter(({ name }) => !name).flatMap(({ rows }) => rows.flat());
    expect(cells.filter((cell) => /\d/.test(cell))).toEqual([]);
  });
});

test('each section of the reference has an address of its own', () => {
  expect(new Set(SECTIONS.map(({ title }) => idOf(title))).size).toBe(SECTIONS.length);
});
