import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../content/inputError';

const HOST = '127.0.0.1';

/** Names under assets/ carry a hash. The page and the service worker must be checked each time, or no update is seen. */
function setHeaders(response: ServerResponse, path: string) {
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

export async function serve({ port }: { port: number }) {
  const game = fileURLToPath(new URL('../game', import.meta.url));
  if (!existsSync(game)) throw new InputError('the game has not been built; run npm run build');
  // sirv lists the folder once and answers only from that list, so no path can lead outside it.
  const server = createServer(sirv(game, { etag: true, setHeaders })).listen(port, HOST);
  await once(server, 'listening').catch(({ code, message }) => {
    throw new InputError(code === 'EADDRINUSE' ? `port ${port} is in use; choose another with --port` : message);
  });
  console.log(`Hive Ulysses is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
