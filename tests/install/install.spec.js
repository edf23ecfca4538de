// Takes the last commit each way that the README offers, in temporary folders, and plays a move of what comes out.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { Player } from '../browser/player.js';

const CHECKOUT = resolve(import.meta.dirname, '../..');

// A user's shell has neither this checkout's tools nor the settings of the npm command that runs this test.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules/.bin'))
    .join(':'),
  BROWSER: 'none',
};

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'ulysses-install-'));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

function cloneInto(folder) {
  run(folder, 'git', 'clone', CHECKOUT, 'clone');
  return join(folder, 'clone');
}

async function addressFrom({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const [address] = /http:\/\/(?:127\.0\.0\.1|localhost):\d+\//.exec(stripVTControlCharacters(line)) ?? [];
    if (address) return address;
  }
  throw new Error('The server ended without giving its address.');
}

async function expectPlayable(page, cwd, program, ...args) {
  // In a group of its own, so that what npm starts can be stopped with it.
  const server = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  try {
    const faults = [];
    server.stderr.on('data', (text) => /error|failed/i.test(text) && faults.push(String(text)));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    const player = new Player(page);
    await player.prefer({ speed: 'Instant' });
    await page.goto(`${await addressFrom(server)}#/quick?seed=12&level=sump-outfall`);
    await player.key('End turn').waitFor({ timeout: 0 });
    await player.settle();
    const { name, cell } = await player.active();
    expect(await player.pointTowardsEnemy(3)).toBe(true);
    await player.click();
    await player.settle();
    expect((await player.find(name)).cell).not.toBe(cell);
    expect(faults).toEqual([]);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

async function expectInstalls(page, folder, ...source) {
  run(folder, 'npm', 'install', '--global', '--prefix', 'global', ...source);
  rmSync(join(folder, 'clone'), { recursive: true, force: true });
  const ulysses = join(folder, 'global/bin/ulysses');
  const sim = 'sim --gang crimson-vipers --gang bloody-fang --battles 4 --jobs 2';
  expect(run(folder, ulysses, ...sim.split(' '))).toMatch(/^4 battles/);
  expect(existsSync(join(folder, 'global/lib/node_modules/hive-ulysses/dist/game/licences.txt'))).toBe(true);
  await expectPlayable(page, folder, ulysses, '--port', '0');
}

test('from npm pack on a fresh clone', async ({ page, folder }) => {
  const packed = run(cloneInto(folder), 'npm', 'pack', '--pack-destination', folder);
  await expectInstalls(page, folder, `./${packed.trim().split('\n').at(-1)}`);
});

test('from a git URL', ({ page, folder }) =>
  expectInstalls(page, folder, '--install-links', `git+${pathToFileURL(cloneInto(folder))}`));

test('npm start on a fresh clone', ({ page, folder }) => expectPlayable(page, cloneInto(folder), 'npm', 'start'));
