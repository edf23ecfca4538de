// Registers the service worker, and notices when it has fetched a newer build. Only `acceptUpdate` reloads a page.
import { computed, signal } from '@preact/signals';
import { address } from '../address';
import type { WorkerRequest } from './sw';

/** On a first visit, lets the first screen load before the rest of the game is fetched. */
const HEAD_START_MS = { page: 1000, battle: 10_000 };
const CHECK_EVERY_MS = 60 * 60 * 1000;
const BATTLE_SCREENS = ['battle', 'quick', 'learn'];

/** The worker of a newer build than this page's. It may have taken over already, at another tab's request. */
const newer = signal<ServiceWorker | undefined>(undefined);
const inBattle = () =>
  BATTLE_SCREENS.includes(address.value.screen) || (address.value.screen === 'drills' && Boolean(address.value.id));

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

async function start() {
  const { controller } = navigator.serviceWorker;
  if (controller) ask(controller, 'tidy');
  else await new Promise((resume) => setTimeout(resume, HEAD_START_MS[inBattle() ? 'battle' : 'page']));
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
