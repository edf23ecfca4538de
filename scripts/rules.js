// Rewrites the named tables of docs/rules.md from the engine.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const PAGE = 'docs/rules.md';

function markdown({ head, rows }) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}

const { ENGINE_TABLES } = (await runnerImport('./src/ui/rules/tables/engineTables.ts')).module;
writeFileSync(
  PAGE,
  readFileSync(PAGE, 'utf8').replace(
    /(<!-- table: (\w+) -->\n\n)(?:\|.*\n)*/g,
    (_, marker, name) => marker + markdown(ENGINE_TABLES[name]()),
  ),
);
