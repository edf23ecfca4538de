import { expect } from '@playwright/test';
import { test as base } from './fixtures.js';
import { Player } from './player.js';
import { nextBuild, openHost } from './staticHost.js';

const test = base.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await openHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

const offer = (page) => page.getByRole('complementary', { name: 'Update' });
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const keptFiles = (page) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
const goTo = (page, hash) => page.evaluate((to) => location.assign(to), hash);

/** Ends a turn, and waits for the computer's worker to have played one. */
async function playAgainstComputer(player) {
  await player.settle();
  const first = await player.fighters();
  await expect(async () => {
    await player.key('End turn').click();
    await player.settle();
    expect((await player.fighters()).map(({ cell }) => cell)).not.toEqual(first.map(({ cell }) => cell));
  }).toPass();
}

test('after one visit to the title, a battle plays with the host gone', async ({ page, context, player, host }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto('');
  await keptOffline(page);
  host.stop();
  await expect(fetch(host.address)).rejects.toThrow();

  const needed = [...host.files.keys()].filter((path) => !/^sw\.js$|\.woff$/.test(path));
  const sizes = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size)),
    needed,
  );
  expect(sizes).toEqual(needed.map((path) => host.files.get(path).length));

  await page.goto('?renderer=canvas#/quick?seed=1');
  await playAgainstComputer(player);
  expect(requests.filter((url) => /^https?:/.test(url) && !url.startsWith(host.address))).toEqual([]);
});

test('an update waits for a battle, and one tab takes it without harming another', async ({
  page,
  context,
  player,
  host,
}) => {
  await page.clock.install();
  await page.goto('#/battles');
  await keptOffline(page);
  const fighting = new Player(await context.newPage());
  await fighting.prefer({ speed: 'Instant' });
  // Chromium holds update checks back for up to a minute while a new tab is busy, so this one starts on a quiet page.
  await fighting.page.goto('#/battles');
  await fighting.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await goTo(fighting.page, '#/quick?seed=1&hotseat');
  await fighting.settle();

  host.files = nextBuild();
  await page.clock.fastForward('01:00:01');
  await expect(offer(page)).toBeVisible();
  await expect(page.locator('html[data-next]')).toHaveCount(0);
  await offer(page).getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('html[data-next]')).toBeAttached();
  await expect(page.getByRole('heading', { name: 'Battles and replays' })).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await expect(offer(fighting.page)).toHaveCount(0);

  // The host no longer has the old build's AI worker, and this tab has not loaded it yet.
  await goTo(fighting.page, '#/quick?seed=2');
  await fighting.page.waitForURL(/#\/battle\//);
  await playAgainstComputer(fighting);
  await expect(fighting.page.locator('html[data-next]')).toHaveCount(0);

  await goTo(fighting.page, '#/battles');
  await offer(fighting.page).getByRole('button', { name: 'Update' }).click();
  await expect(fighting.page.locator('html[data-next]')).toBeAttached();

  const oldScripts = async () => (await keptFiles(player.page)).filter((url) => /assets\/(?!next-).*\.js$/.test(url));
  expect(await oldScripts()).not.toEqual([]);
  await fighting.page.close();
  await page.reload();
  await expect.poll(oldScripts).toEqual([]);
});

test('an update can be put off, and is offered again on the next visit', async ({ player: { page }, host }) => {
  await page.goto('#/battles');
  await keptOffline(page);
  host.files = nextBuild();
  await page.reload();
  await offer(page).getByRole('button', { name: 'Later' }).click();
  await expect(offer(page)).toHaveCount(0);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(page.locator('html[data-next]')).toHaveCount(0);
});

const WITHOUT_WORKERS = {
  missing: () => delete Navigator.prototype.serviceWorker,
  refused: () => {
    navigator.serviceWorker.register = () => Promise.reject(new DOMException('denied', 'SecurityError'));
  },
};

for (const [how, deny] of Object.entries(WITHOUT_WORKERS)) {
  test(`with service workers ${how}, the game opens without an error`, async ({ player: { page } }) => {
    await page.addInitScript(deny);
    await page.clock.install();
    await page.goto('#/setup');
    await page.clock.fastForward('01:00');
    await expect(page.getByRole('button', { name: 'Start battle' })).toBeEnabled();
  });
}

test('the browser finds the game installable, and its offer becomes a button', async ({ page, context, player }) => {
  await player.page.goto('');
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);

  const install = page.getByRole('button', { name: 'Install' });
  await expect(install).toHaveCount(0);
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) })),
  );
  await install.click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(install).toHaveCount(0);
});
