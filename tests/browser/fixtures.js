import { test as base, expect } from '@playwright/test';
import { Player } from './player.js';
import { storeBattles } from './storeBattles.js';
import { shrinkWindow } from './window.js';

/** Every test fails on any console error or warning, and on any request that leaves the game's own host. */
async function watched(page, baseURL, use) {
  const faults = [];
  page.on('console', (message) => {
    // The emulated graphics driver comments on its own speed, and Playwright on the service worker that it blocks.
    if (
      ['error', 'warning'].includes(message.type()) &&
      !/GL Driver Message|blocked by Playwright/.test(message.text())
    )
      faults.push(message.text());
  });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
  });
  await shrinkWindow(page);
  const player = new Player(page);
  await player.prefer({ speed: 'Instant', muted: true });
  await use(player);
  expect(faults).toEqual([]);
}

const claimCores = (context, cores) =>
  context.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);

export const test = base.extend({
  /** What the page is told that it has. With one core it bakes only the scenery that comes into sight. */
  cores: [1, { option: true }],
  context: async ({ context, cores }, use) => {
    await claimCores(context, cores);
    await use(context);
  },
  player: ({ page, baseURL }, use) => watched(page, baseURL, use),
  /** Somebody with a browser profile of their own. */
  stranger: async ({ browser, baseURL, cores }, use) => {
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    await claimCores(context, cores);
    await watched(await context.newPage(), baseURL, use);
    await context.close();
  },
});

export const upload = (name, data) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(data)),
});

const inFull = ({ level, gangs, controllers = ['Player', 'Player'], seed = '1', deployment = 'Automatic', night }) => ({
  night,
  controllers,
  seed,
  deployment,
  level: { format: 'hive-ulysses-level', version: 1, name: 'Yard', ...level },
  gangs: gangs.map((gang) => ({ format: 'hive-ulysses-gang', version: 1, ...gang })),
});

/** Fills in the set-up screen, with a map and gangs that the test brings as files. */
export async function draft(page, battle) {
  const { level, gangs, controllers, seed, deployment, night } = inFull(battle);
  await page.goto('#/setup');
  await page.getByLabel('Open a level file').setInputFiles(upload('yard.json', level));
  await expect(page.getByRole('button', { name: /^Yard/ })).toHaveAttribute('aria-pressed', 'true');
  for (const gang of gangs.toReversed()) {
    await page.getByLabel('Open a gang file').setInputFiles(upload('gang.json', gang));
    await expect(page.getByRole('option', { name: gang.name }).first()).toBeAttached();
  }
  for (const [place, gang] of gangs.entries()) {
    const seat = page.getByRole('region', { name: `Side ${place + 1}` });
    await seat.getByLabel('Gang').selectOption({ label: gang.name });
    await seat.getByRole('button', { name: controllers[place] }).click();
  }
  await page.getByRole('button', { name: deployment }).click();
  if (night) await page.getByRole('checkbox', { name: /^Night/ }).check();
  await page.getByLabel('Seed').fill(seed);
}

/** Starts a battle through the set-up screen. */
export async function stageThroughSetup(player, battle) {
  await draft(player.page, battle);
  await player.page.getByRole('button', { name: 'Start battle' }).click();
  await player.settle();
}

let battlesStaged = 0;

/** Opens the same battle from storage, which spares painting the set-up screen. */
export async function stage(player, battle) {
  const { page } = player;
  const { newBattle } = await import('../../dist/tests/newBattle.js');
  const id = `staged${++battlesStaged}`;
  await storeBattles(page, [await newBattle(id, inFull(battle))]);
  await page.goto(`./#/battle/${id}`);
  await player.settle();
}

/** Initiative 10 always goes before Initiative 1. */
export const fighter = (name, weapons, stats = {}) => ({
  name,
  weapons,
  stats: { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 1, a: 1, ld: 7, ...stats },
});
