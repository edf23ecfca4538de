// The service worker. Workbox's ready-made one deletes the previous build's files as it takes over, which would break
// a battle in another tab that has yet to load a chunk or a worker. This one keeps them until no other tab is open.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

// The compiler cannot load a worker's types beside the page's, so these are the parts in use.
type LastingEvent = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Kind>(type: string, listener: (event: LastingEvent & Kind) => void): void;
};
type FetchEvent = { request: Request; respondWith(response: Promise<Response>): void };

export type WorkerRequest = 'takeOver' | 'tidy';

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

async function answer(request: Request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname;
  return (
    (await precache.matchPrecache(file === self.registration.scope ? 'index.html' : file)) ??
    // A file of an earlier build, whose name carries its hash.
    (await caches.match(file, { cacheName: precache.strategy.cacheName })) ??
    fetch(request)
  );
}

/** An update on its way in shares the cache, so its files must be spared too. */
async function tidy(event: LastingEvent) {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('install', (event) => precache.install(event));
// Claiming lets the very first visit carry on without a network.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener<FetchEvent>('fetch', (event) => event.respondWith(answer(event.request)));
self.addEventListener<{ data: WorkerRequest }>('message', (event) =>
  event.waitUntil(event.data === 'takeOver' ? self.skipWaiting() : tidy(event)),
);
