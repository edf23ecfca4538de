// Registers the service worker, and notices when it has fetched a newer build. Only `acceptUpdate` reloads a page.
import { computed, signal } from '@preact/signals';
import { inBattle } from '../address';
import type { WorkerRequest } from './sw';

const HEAD_START_MS = { page: 1000, unplayedBattle: 60_000 };
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The worker of a newer build than this page's. It may have taken over already, at another tab's request. */
const newer = signal<ServiceWorker | undefined>(undefined);

export const updateOnOffer = computed(() => Boolean(newer.value) && !inBattle());

const ask = (worker: ServiceWorker, request: WorkerRequest) => worker.postMessage(request);

async function register() {
  const registration = await navigator.serviceWorker.register('sw.js');
  function watchInstallation() {
    const { installing, active } = registration;
    if (!active) return;
    installing?.addEventListener('statechange', () => {
      if (installing.state === 'installed') newer.value = installing;
    });
  }
  watchInstallation();
  registration.addEventListener('updatefound', watchInstallation);
  if (registration.active) newer.value = registration.waiting ?? undefined;
  // With no network, the next check will do.
  setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
}

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

const firstGesture = () =>
  new Promise((made) => {
    for (const type of ['pointerup', 'keyup']) addEventListener(type, made, { capture: true, once: true });
  });

/** On a first visit, the rest of the game is fetched once the screens are in, or once a battle is being played. */
async function lull() {
  if (inBattle()) await Promise.race([firstGesture(), pause(HEAD_START_MS.unplayedBattle)]);
  await Promise.allSettled([import('../Screens'), pause(HEAD_START_MS.page)]);
}

async function start() {
  const { controller } = navigator.serviceWorker;
  if (controller) ask(controller, 'tidy');
  else await lull();
  await register();
}

/** Where service workers are missing or refused, the game plays from the network. */
export const keepForOffline = () => addEventListener('load', () => start().catch(() => {}));

export function declineUpdate() {
  newer.value = undefined;
}

export function acceptUpdate() {
  const worker = newer.value;
  if (worker?.state !== 'installed') return location.reload();
  // Taking over can be slow, and the player may have started a battle by then.
  worker.addEventListener('statechange', () => inBattle() || location.reload(), { once: true });
  ask(worker, 'takeOver');
}
