import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import example from '../../../docs/example-pack.json';
import { commandLine, expectComplaint } from '../support/commandLine';

const { folder, run, output } = commandLine();

test('a campaign carries a pack, and the books that the pack needs', () => {
  writeFileSync(join(folder, 'pack.json'), JSON.stringify({ ...example, books: ['necro-99'] }));
  expect(JSON.parse(output('campaign --weeks 1 --pack pack.json --json'))).toMatchObject({
    books: ['settlement-week', 'necro-99'],
    packs: ['Sump Trade'],
    ledger: { balanced: true },
  });
});

test('a faulty pack is named', () => {
  writeFileSync(join(folder, 'bad.json'), JSON.stringify({ ...example, armour: [{ name: 'Vest' }] }));
  expectComplaint(run(['campaign', '--pack', 'bad.json']), 'bad.json: armour[0]');
});
