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

const BATTLE_SCREENS = ['battle', 'quick', 'learn'];

export const inBattle = () =>
  BATTLE_SCREENS.includes(address.value.screen) || (address.value.screen === 'drills' && Boolean(address.value.id));

export const battleAddress = (id: string) => `#/battle/${id}`;

/** A moment is a count of events in the stored record. */
export const replayAddress = (id: string, moment?: number) => `#/replay/${id}${moment ? `?at=${moment}` : ''}`;

/** A replay that the address itself carries. The moment goes last, so a link that is cut short loses that first. */
export const linkAddress = (packed: string, moment: number) => `#/watch/${packed}?at=${moment}`;

/** The simulator: for a battle in the library as it stands, or for the one being set up. */
export const fairnessAddress = (id?: string) => (id ? `#/fairness/${id}` : '#/fairness');

export const DRILLS = '#/drills';
export const drillAddress = (id: string) => `${DRILLS}/${id}`;

export const LIBRARY = '#/battles';

export const MAPS = '#/maps';
export const editorAddress = (id: string) => `${MAPS}/${id}`;
