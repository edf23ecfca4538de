// Runs a script that imports the game's source: `node scripts/run.js checks/balance --battles 4`.
// It is bundled first, since Node cannot load that source, and Vite's module runner is much slower.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { build } from 'vite';

const [script, ...args] = process.argv.slice(2);
const outDir = `dist/scripts/${script}`;

await build({ logLevel: 'error', build: { ssr: `scripts/${script}.js`, outDir } });
const { status } = spawnSync(process.execPath, [`${outDir}/${basename(script)}.js`, ...args], { stdio: 'inherit' });
process.exitCode = status ?? 1;
