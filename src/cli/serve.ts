import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InputError } from '../content/inputError';
import { staticSite } from './staticSite';

const HOST = '127.0.0.1';

export async function serve({ port }: { port: number }) {
  const game = fileURLToPath(new URL('../game', import.meta.url));
  if (!existsSync(game)) throw new InputError('the game has not been built; run npm run build');
  const site = staticSite(game);
  const server = createServer(site.answer).listen(port, HOST);
  await once(server, 'listening').catch(({ code, message }) => {
    throw new InputError(code === 'EADDRINUSE' ? `port ${port} is in use; choose another with --port` : message);
  });
  console.log(`Hive Ulysses is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  await site.warm();
}
