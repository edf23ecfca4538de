// Opens each drill in the built game, and takes the picture for its card.
import { readdirSync } from 'node:fs';
import { Player } from '../../tests/browser/player.js';
import { openBuiltGame } from '../builtGame.js';

const FOLDER = 'assets/drills';
/** The middle of the page, where the vignette does not reach. */
const CARD = { x: 192, y: 120, width: 640, height: 400 };
const BAKE_MS = 2500;
/** The HUD is kept out of the way, so that the camera frames the position in the card. */
const BARE_BOARD = `
  .hud .window { position: fixed !important; inset: 130px 200px; width: auto; margin: 0 !important }
  .column > :not(.markers), .dock, .labels { visibility: hidden }`;

const { address, browser, close } = await openBuiltGame();
const page = await browser.newPage({
  viewport: { width: 1024, height: 640 },
  bypassCSP: true,
});
const player = new Player(page);
await player.prefer({ motion: 'reduced' });
await page.goto(address);
await page.addStyleTag({ content: BARE_BOARD });

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.json'))) {
  const id = file.replace('.json', '');
  await page.goto(`${address}#/drills`);
  await page.locator(`[href="#/drills/${id}"]`).click();
  await player.settle();
  await page.waitForTimeout(BAKE_MS);
  await page.screenshot({ path: `${FOLDER}/${id}.jpg`, quality: 80, clip: CARD });
}

await close();
