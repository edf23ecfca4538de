import { signal } from '@preact/signals';

function read() {
  const [path, query] = location.hash.replace(/^#\/?/, '').split(/\?(.*)/s);
  const [screen, id] = path.split('/');
  return { screen, id, query: new URLSearchParams(query) };
}

/** Every screen has an address, so that Back and reload work. */
export const address = signal(read());

addEventListener('hashchange', () => {
  address.value = read();
});

export const battleAddress = (id: string) => `#/battle/${id}`;

/** A moment is a count of events in the stored record. */
export const replayAddress = (id: string, moment?: number) => `#/replay/${id}${moment ? `?at=${moment}` : ''}`;

/** A replay that the address itself carries. The moment goes last, so a link that is cut short loses that first. */
export const linkAddress = (packed: string, moment: number) => `#/watch/${packed}?at=${moment}`;

export const LIBRARY = '#/battles';
