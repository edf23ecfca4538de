// Opens each drill in the built game, and takes the picture for its card.
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { Player } from '../tests/browser/player.js';
import { CHROMIUM_FLAGS, chromiumPath } from './chromium.js';

const FOLDER = 'assets/drills';
/** The middle of the page, where the vignette does not reach. */
const CARD = { x: 192, y: 120, width: 640, height: 400 };
const BAKE_MS = 2500;
/** The HUD is kept out of the way, so that the camera frames the position in the card. */
const BARE_BOARD = `
  .hud .window { position: fixed !important; inset: 130px 200px; width: auto; margin: 0 !important }
  .column > :not(.markers), .dock, .labels { visibility: hidden }`;

const server = await preview({ preview: { port: 0 }, logLevel: 'error' });
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({
  viewport: { width: 1024, height: 640 },
  bypassCSP: true,
});
const player = new Player(page);
await player.prefer({ motion: 'reduced' });
await page.goto(server.resolvedUrls.local[0]);
await page.addStyleTag({ content: BARE_BOARD });

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.json'))) {
  const id = file.replace('.json', '');
  await page.goto(`${server.resolvedUrls.local[0]}#/drills`);
  await page.locator(`[href="#/drills/${id}"]`).click();
  await player.settle();
  await page.waitForTimeout(BAKE_MS);
  await page.screenshot({ path: `${FOLDER}/${id}.jpg`, quality: 80, clip: CARD });
}

await browser.close();
await server.close();
