// Runs the parts in parts/, each in a process of its own, and prints one table. A part exports `measure({ seed })`,
// which returns rows of `{ work, size, ours, peer, target, met }`: words, but for `met`, which is absent with no target.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'vite';

const OUT = 'dist/bench';
const PARTS = readdirSync('scripts/bench/parts').map((file) => file.replace('.js', ''));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: randomUUID().slice(0, 6) } },
});
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part called ${unknown}. The parts are ${PARTS.join(', ')}.`);

async function rowsOf(part) {
  const input = `scripts/bench/parts/${part}.js`;
  await build({
    logLevel: 'error',
    ssr: { external: ['@playwright/test', 'vite'] },
    build: { ssr: input, outDir: `${OUT}/${part}`, rolldownOptions: { input } },
  });
  const [program, rows] = [`${OUT}/${part}/${part}.js`, `${OUT}/${part}/rows.json`];
  execFileSync(process.execPath, ['scripts/bench/runPart.js', program, values.seed, rows], { stdio: 'inherit' });
  return JSON.parse(readFileSync(rows, 'utf8'));
}

const VERDICTS = { true: 'yes', false: '**no**', undefined: '' };
const lineOf = (cells) => `| ${cells.join(' | ')} |`;
const HEADINGS = ['Work', 'Size', 'Ours', 'Peer', 'Target', 'Met'];

console.log(`Seed ${values.seed}\n\n${lineOf(HEADINGS)}\n${lineOf(HEADINGS.map(() => '---'))}`);
for (const part of positionals.length ? positionals : PARTS)
  for (const { work, size, ours, peer, target, met } of await rowsOf(part))
    console.log(lineOf([work, size, ours, peer, target, VERDICTS[met]]));
