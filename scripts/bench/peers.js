import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const FOLDER = resolve('scripts/bench/peers');

/** Installs the peers on first use, apart from the game's own packages. */
export function peer(name) {
  if (!existsSync(`${FOLDER}/node_modules/.package-lock.json`))
    execSync('npm ci --ignore-scripts --no-audit --no-fund --prefix .', { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  return createRequire(`${FOLDER}/package.json`)(name);
}
