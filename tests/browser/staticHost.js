// A plain static host on loopback, which serves copies of the built game from a sub-path.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const GAME = 'dist/game';
const FOLDER = '/games/hive/';
const TEXT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The built game's files, by path. */
export const currentBuild = () =>
  new Map(
    readdirSync(GAME, { recursive: true })
      .filter(extname)
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(`${GAME}/${path}`)]),
  );

/** What a release that changed every script would give: new names for them all, and a page marked `data-next`. */
export function nextBuild() {
  const files = currentBuild();
  const scripts = [...files.keys()].flatMap((path) => /^assets\/(.*\.js)$/.exec(path)?.[1] ?? []);
  const renamed = (text) => scripts.reduce((result, name) => result.replaceAll(name, `next-${name}`), text);
  const next = new Map(
    [...files].map(([path, body]) => [renamed(path), extname(path) in TEXT_TYPES ? renamed(String(body)) : body]),
  );
  next.set('index.html', next.get('index.html').replace('<html', '<html data-next'));
  next.set('sw.js', next.get('sw.js').replaceAll('"revision":"', '"revision":"next-'));
  return next;
}

export async function openHost() {
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, host.address);
    const path = pathname.replace(FOLDER, '') || 'index.html';
    // Unstored, so that only the service worker can answer for the host.
    response.writeHead(host.files.has(path) ? 200 : 404, {
      'Content-Type': TEXT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Cache-Control': 'no-store',
    });
    response.end(host.files.get(path));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    files: currentBuild(),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
