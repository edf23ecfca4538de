// Answers requests from a copy of a folder held in memory, so that no address is ever turned into a path on the disk.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { lookup } from 'mrmime';

/** The best quality saves a further tenth, and takes fifty times as long. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const PACKERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof PACKERS;
const ENCODINGS = Object.keys(PACKERS) as Encoding[];

interface SiteFile {
  body: Buffer;
  isText: boolean;
  headers: { 'Content-Type': string; 'Cache-Control': string; ETag: string };
  packed: Partial<Record<Encoding, Promise<Buffer>>>;
}

function readSiteFile(path: string, address: string): SiteFile {
  const body = readFileSync(path);
  const type = lookup(path) ?? 'application/octet-stream';
  const isText = /^text\/|json$|xml$/.test(type);
  const headers = {
    'Content-Type': isText ? `${type}; charset=utf-8` : type,
    // Names under assets/ carry a hash. The page and the service worker must be checked each time, or no update is seen.
    'Cache-Control': address.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    ETag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
  };
  return { body, isText, headers, packed: {} };
}

/** Hidden files are left out, and so are links, which could lead anywhere. */
function* filesUnder(folder: string, parent = ''): Generator<[string, SiteFile]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    const [path, address] = [join(folder, entry.name), `${parent}/${encodeURI(entry.name)}`];
    if (entry.isDirectory()) yield* filesUnder(path, address);
    else if (entry.isFile()) yield [address, readSiteFile(path, address)];
  }
}

function bestEncoding({ headers }: IncomingMessage) {
  const offers = String(headers['accept-encoding']).replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=[0.]+$/.test(offer)).map((offer) => offer.split(';')[0]);
  return ENCODINGS.find((encoding) => accepted.includes(encoding));
}

function pack(file: SiteFile, encoding: Encoding) {
  file.packed[encoding] ??= PACKERS[encoding](file.body);
  return file.packed[encoding];
}

export function staticSite(folder: string) {
  const files = new Map(filesUnder(folder));
  return {
    /** Packs one file at a time, so that the first visitor seldom waits for it. */
    async warm() {
      for (const file of files.values()) if (file.isText) await pack(file, ENCODINGS[0]);
    },

    async answer(request: IncomingMessage, response: ServerResponse) {
      response.setHeader('X-Content-Type-Options', 'nosniff');
      // A policy inside a page cannot forbid framing.
      response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
      if (request.method !== 'GET' && request.method !== 'HEAD')
        return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      const [address] = String(request.url).split('?');
      const file = files.get(address === '/' ? '/index.html' : address);
      if (!file) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found. The game is at /\n');
      const headers = { ...file.headers, Vary: 'Accept-Encoding' };
      if (request.headers['if-none-match'] === headers.ETag) return response.writeHead(304, headers).end();
      const encoding = file.isText && bestEncoding(request);
      const body = encoding ? await pack(file, encoding) : file.body;
      if (encoding) response.setHeader('Content-Encoding', encoding);
      return response.writeHead(200, { ...headers, 'Content-Length': body.length }).end(body);
    },
  };
}
