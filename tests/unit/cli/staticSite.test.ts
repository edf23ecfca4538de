import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { staticSite } from '../../../src/cli/staticSite';

const SCRIPT = 'console.log("the game");\n'.repeat(200);
const root = mkdtempSync(join(tmpdir(), 'ulysses-site-'));
const planted = {
  'game/index.html': 'the page',
  'game/assets/main.js': SCRIPT,
  'game/assets/shot.mp3': SCRIPT,
  'game/.hidden': 'private',
  'game-notes/private.txt': 'private',
  'private.txt': 'private',
};
for (const [name, text] of Object.entries(planted)) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}
symlinkSync(join(root, 'private.txt'), join(root, 'game/link.txt'));
symlinkSync(join(root, 'game-notes'), join(root, 'game/linked'));

const server = createServer(staticSite(join(root, 'game')).answer).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.each([
  '/../private.txt',
  '/assets/../../private.txt',
  '/%2e%2e/private.txt',
  '/..%2fprivate.txt',
  '/%252e%252e%252fprivate.txt',
  '/..\\private.txt',
  '/%c0%ae%c0%ae/private.txt',
  '/../game-notes/private.txt',
  `/${root}/private.txt`,
  '/link.txt',
  '/linked/private.txt',
  '/.hidden',
  '/assets/',
  '/index.html%00',
  '/%',
  '/__proto__',
  '//',
  '*',
])('%s is not found', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test.each(['POST', 'PUT', 'DELETE', 'TRACE'])('%s is refused', async (method) => {
  expect(await ask('/', { method })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test('a backwards range, or a file that a rebuild took away, does not stop the server', async () => {
  expect(String((await ask('/?from=forum', { headers: { range: 'bytes=5-2' } })).body)).toBe('the page');
  rmSync(join(root, 'game/index.html'));
  expect(String((await ask('/')).body)).toBe('the page');
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, String],
])('text for a client that accepts %s', async (accepted, encoding, unpack) => {
  const options = { headers: { 'accept-encoding': accepted } };
  const { headers, body } = await ask('/assets/main.js', options);
  expect(headers).toMatchObject({ vary: 'Accept-Encoding', 'content-length': String(body.length) });
  expect(headers['content-encoding']).toBe(encoding);
  expect(String(unpack(body))).toBe(SCRIPT);
  expect((await ask('/assets/shot.mp3', options)).headers['content-encoding']).toBeUndefined();
});

test('a file is sent again only when the copy that the browser holds differs', async () => {
  const headers = { 'if-none-match': (await ask('/')).headers.etag };
  expect(await ask('/', { headers })).toMatchObject({ status: 304, body: Buffer.of() });
  expect((await ask('/assets/main.js', { headers })).status).toBe(200);
});
