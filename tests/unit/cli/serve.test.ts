import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

test('every file is served with its type, and only those named by hash may be kept unchecked', async () => {
  const server = spawn(process.execPath, ['dist/cli/ulysses.js', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  const address = String(line).trim().split(' ').at(-1);
  const files = readdirSync('dist/game', { recursive: true, encoding: 'utf8' }).filter(extname);
  expect(files).toEqual(expect.arrayContaining(['index.html', 'sw.js', 'manifest.webmanifest']));
  for (const file of ['', ...files]) {
    const { headers } = await fetch(address + file, { method: 'HEAD' });
    expect(headers.get('content-type'), file).toContain(TYPES[extname(file)] ?? '/');
    expect(headers.get('cache-control'), file).toMatch(
      /-[\w-]{8}\.\w+$/.test(file) && file.startsWith('assets') ? /immutable/ : /^no-cache$/,
    );
  }
});
