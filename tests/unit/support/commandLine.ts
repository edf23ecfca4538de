// Runs the built command, so `npm run build` must come first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/cli/ulysses.js', import.meta.url));

/** The command, in an empty folder that lasts as long as the test file. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'ulysses-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const run = (args, input = '', program = CLI) =>
    spawnSync(process.execPath, [program, ...args], { cwd: folder, input, encoding: 'utf8', timeout: 50_000 });

  function output(line, input = '') {
    const { status, stdout, stderr } = run(Array.isArray(line) ? line : line.split(' '), input);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout;
  }
  return { folder, run, output };
}

export function expectComplaint({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
}
