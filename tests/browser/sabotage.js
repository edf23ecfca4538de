// Ways to make things go wrong, for a player who expects the browser to complain of them.
import { expect } from '@playwright/test';
import { test as watchful } from './fixtures.js';
import { savedBy } from './library.js';
import { Player } from './player.js';
import { shrinkWindow } from './window.js';

export const test = watchful.extend({
  player: async ({ page }, use) => {
    await shrinkWindow(page);
    const player = new Player(page);
    await player.prefer({ speed: 'Instant', muted: true });
    page.on('dialog', (asked) => asked.accept());
    await use(player);
  },
});

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const bulletin = (page, name) => page.getByRole('complementary', { name });
export const trouble = (page) => page.getByRole('region', { name: 'Trouble' });

export async function secondTab({ page }, address = page.url()) {
  const other = new Player(await page.context().newPage());
  await other.page.goto(address);
  return other;
}

/** Chromium trusts the room that it last saw, so call this before the game's first write. Gives the way to make room. */
export async function fillDatabases(page, origin) {
  const browser = await page.context().newCDPSession(page);
  const limit = (quota) => browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(origin).origin, ...quota });
  await limit({ quotaSize: 1 });
  return () => limit({});
}

/** It works at any time. Gives the way to make room. */
export async function refuseWrites(page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && true;
  });
  return () => page.evaluate(() => window.makeRoom());
}

export const fillLocalStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`junk${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

/** As a browser does that is set to keep no data for the site. */
export const denyStorage = (page) =>
  page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    IDBFactory.prototype.open = deny;
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
  });

const atFirstJob = (deed) =>
  `addEventListener('message', (event) => { if (event.data.type === 'APPLY') { event.stopImmediatePropagation(); ${deed} } });`;

export const FATES = {
  'does not load': undefined,
  throws: atFirstJob('throw new TypeError("sabotage")'),
  'is ended': atFirstJob('close()'),
};

/** The next so many workers of a kind meet a fate. Gives the way to spare the rest. */
export async function doomWorkers(page, kind, fate, count = 1000) {
  const serve = (route, body) => route.fulfill({ contentType: 'text/javascript', body });
  await page.route(/\?fate$/, (route) => serve(route, FATES[fate]));
  await page.route(/\?doomed$/, (route) => {
    const [script] = route.request().url().split('?');
    return FATES[fate] ? serve(route, `import '${script}?fate'; import '${script}';`) : route.abort();
  });
  await page.addInitScript(
    ([kind, count]) => {
      window.doomed = count;
      window.Worker = class extends Worker {
        constructor(url, options) {
          super(String(url).includes(`/${kind}.worker`) && window.doomed-- > 0 ? `${url}?doomed` : url, options);
        }
      };
    },
    [kind, count],
  );
  return () => page.evaluate(() => Object.assign(window, { doomed: 0 }).doomed);
}

/** The next call of a built-in method throws. */
export const breakOnce = (page, owner, method) =>
  page.evaluate(
    ([owner, method]) => {
      const { prototype } = window[owner];
      const original = prototype[method];
      prototype[method] = () => {
        prototype[method] = original;
        throw new TypeError('sabotage');
      };
    },
    [owner, method],
  );

/** Both copies of a battle that is still going on. Only the whole may have the seed. */
export async function bothCopies(download) {
  const copies = [];
  for (const name of ['Players’ copy', 'Whole battle']) {
    await download.click();
    copies.push(JSON.parse(await savedBy(button(download.page(), name))));
  }
  const [forPlayers, whole] = copies;
  expect([forPlayers.seed, typeof whole.seed]).toEqual([null, 'string']);
  return { forPlayers, whole };
}
